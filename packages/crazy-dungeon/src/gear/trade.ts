export type Trade = Record<string, never>;

export const NO_TRADE: Trade = {};
