export type { Dice } from './dice.ts';
export { flatPart } from './flat-part.ts';
export type { Formula } from './formula.ts';
export { parseFormula, parseStoredFormula, type ParseResult } from './notation/parse-formula.ts';
export {
  chanceAbove,
  contest,
  highestOf,
  shifted,
  sumOfDice,
  type Contest,
  type Odds,
} from './odds.ts';
export { roll, type Roll } from './rolling/roll.ts';
export type { RolledDie } from './rolling/tray.ts';
export { seededDice } from './seeded.ts';
export { type Luck, luckOf } from './luck.ts';
export { readOut } from './read-out.ts';
export { totalsOf } from './totals.ts';
