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

export interface XDice {
  sheet: Sheet;
  world: World;
}

export type XDiceGame = GameOf<XDice>;
export type XDicePlay = PlayOf<XDice>;
export type Offer = AnyOffer<XDice>;
export type Procedure<Frame> = AnyProcedure<XDice, Frame>;
export type EventTable<Event extends Typed> = RuleEvents<Event, Sheet, World>;
export type Feature<
  Command extends Typed = never,
  Event extends Typed = never,
  Frame extends Typed = never,
> = AnyFeature<XDice, Command, Event, Frame>;
