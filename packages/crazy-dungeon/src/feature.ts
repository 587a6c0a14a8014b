// The shared shapes of a feature, with this game's types filled in.
import type * as shared from '@dodeca/adventuring';
import type { Dungeon } from './play.ts';

export type Offer = shared.Offer<Dungeon>;
export type Procedure<Frame> = shared.Procedure<Dungeon, Frame>;
export type Feature<
  Command extends shared.Kinded = never,
  Frame extends shared.Kinded = never,
> = shared.Feature<Dungeon, Command, Frame>;
