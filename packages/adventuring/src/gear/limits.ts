export const GEAR_LIMITS = {
  count: 999,
  gold: 999_999,
  load: 99,
  words: 300,
  formula: 40,
  healingDice: 12,
  /** In one pack or one pile. */
  lots: 100,
  piles: 30,
  ownItems: 100,
} as const;
