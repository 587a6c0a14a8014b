// The shared shapes of a feature, with this game's types filled in.
import type {
  Feature as AnyFeature,
  GameOf,
  Offer as AnyOffer,
  PlayOf,
  Procedure as AnyProcedure,
  RuleEvents,
} from '@dodeca/adventuring';
import type { Typed } from '@dodeca/engine';
import type { Sheet } from './creatures/sheet.ts';
import type { World } from './world.ts';

export interface Dungeon {
  sheet: Sheet;
  world: World;
}

export type DungeonGame = GameOf<Dungeon>;
export type DungeonPlay = PlayOf<Dungeon>;
export type Offer = AnyOffer<Dungeon>;
export type Procedure<Frame> = AnyProcedure<Dungeon, Frame>;
export type EventTable<Event extends Typed> = RuleEvents<Event, Sheet, World>;
export type Feature<
  Command extends Typed = never,
  Event extends Typed = never,
  Frame extends Typed = never,
> = AnyFeature<Dungeon, Command, Event, Frame>;
