import { CLASS_IDS, classesOf, type ClassId } from '../creatures/classes.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import type { PoolId } from '../tables/class-tables.ts';
import { tablesOf, type Edition } from '../tables/tables.ts';

type Character = Pick<Hero, 'race' | 'levels'>;

export interface PoolSource {
  dice: number;
  /** The class that gives the most; null when none gives any. */
  from: ClassId | null;
}

/** The highest that any class gives, never their sum. `among` narrows the classes that count. */
export function heroPool(
  { race, levels }: Character,
  pool: PoolId,
  world: Edition,
  among: ClassId[] = CLASS_IDS,
): PoolSource {
  let best: PoolSource = { dice: 0, from: null };
  if (pool === 'md' && race === 'halfling') return best;
  const { classes } = tablesOf(world);
  for (const id of classesOf(levels)) {
    const dice = classes[id][pool][(levels[id] ?? 0) - 1] ?? 0;
    if (dice > best.dice && among.includes(id)) best = { dice, from: id };
  }
  return best;
}

export function diceOf(sheet: Sheet, pool: PoolId, world: Edition): number {
  if (sheet.kind === 'hero') return heroPool(sheet, pool, world).dice;
  return pool === 'md' ? 0 : sheet[pool];
}

const NOT_CLERIC = CLASS_IDS.filter((id) => id !== 'cleric');

/** Magic Dice from any class but Cleric open wizard spells and scrolls. */
export const isWizard = (hero: Character, world: Edition): boolean =>
  heroPool(hero, 'md', world, NOT_CLERIC).dice > 0;
