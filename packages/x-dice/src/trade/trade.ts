export type Trade = null;

export const NO_TRADE: Trade = null;
