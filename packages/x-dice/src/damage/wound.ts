import { type CreatureId, type Line, strong, type Telling } from '@dodeca/protocol';
import { health, type Sheet } from '../creatures/sheet.ts';

export interface Wound {
  amount: number;
  /** HP before and after. */
  from: number;
  to: number;
  /** How it leaves the creature looking. */
  word: string;
}

export function wound(sheet: Sheet, amount: number): Wound {
  const to = Math.max(0, sheet.hp - amount);
  return { amount, from: sheet.hp, to, word: health({ ...sheet, hp: to }, false).word };
}

export const outcomeOf = (name: string, { from, to, word }: Wound, exact: boolean): Line =>
  exact ? [`${name} ${from} → `, strong(`${to} HP`)] : [`${name} is `, strong(word)];

export const blowOf = (creature: CreatureId, { amount }: Wound): NonNullable<Telling['blow']> => ({
  creature,
  text: `−${amount}`,
  tone: 'hit',
});
