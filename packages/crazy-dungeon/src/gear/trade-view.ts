import type { World } from '../world.ts';

export type TradeView = Record<string, never>;

export const tradeView = (_world: World, _gm: boolean): TradeView => ({});
