export { bought, buying, kindId, offerFor, selling, shareOf } from './deals.ts';
export type { PileView, ShopView } from './trade-view.ts';
