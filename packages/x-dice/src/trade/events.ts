export type TradeEvent = never;

export const tradeEvents = {};
