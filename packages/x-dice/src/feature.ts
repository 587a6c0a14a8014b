// The shared shapes of a feature, with this game's types filled in.
import type * as shared from '@dodeca/adventuring';
import type { XDice } from './play.ts';

export type Offer = shared.Offer<XDice>;
export type Procedure<Frame> = shared.Procedure<XDice, Frame>;
export type Feature<
  Command extends shared.Kinded = never,
  Frame extends shared.Kinded = never,
> = shared.Feature<XDice, Command, Frame>;
