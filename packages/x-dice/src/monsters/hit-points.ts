import type { Dice } from '@dodeca/dice';
import type { Sheet } from '../creatures/sheet.ts';
import { rollPool } from '../rolls/pool-roll.ts';

/** In the bestiary, a maximum of 0 stands for an HD roll. */
export function withRolledHp(sheet: Sheet, dice: Dice): Sheet {
  if (sheet.kind !== 'monster' || sheet.maxHp > 0) return sheet;
  const hp = rollPool(sheet.hd, [], dice).total;
  return { ...sheet, hp, maxHp: hp };
}
