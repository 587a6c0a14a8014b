export const MAX_CHARACTERS = 500;
export const MAX_BRACKET_DEPTH = 20;
/** In one roll, counting those added by rerolls and explosions. */
export const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;
/** Of any step of the arithmetic; far enough below 2⁵³ that callers can add to a total. */
export const MAX_MAGNITUDE = 1e15;
