import type { World } from '../world.ts';

export type TradeView = null;

export const tradeView = (_world: World, _gm: boolean): TradeView => null;
