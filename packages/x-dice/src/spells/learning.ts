import type { Hero } from '../creatures/sheet.ts';
import { type EditedTables, tablesOf } from '../tables/tables.ts';
import type { Spell } from './spell.ts';

/** The wizard spells to choose from for one earned at `level`: lower ones once none is left there. */
export function learnable(
  { spells }: Pick<Hero, 'spells'>,
  world: { edited: EditedTables },
  level: number,
): Spell[] {
  const unknown = tablesOf(world).spells.wizard.filter(
    (spell) => spell.level <= level && !spells.includes(spell.id),
  );
  const ofLevel = unknown.filter((spell) => spell.level === level);
  return ofLevel.length > 0 ? ofLevel : unknown.sort((a, b) => b.level - a.level);
}
