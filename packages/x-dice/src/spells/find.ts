import { type EditedTables, tablesOf } from '../tables/tables.ts';
import { type Spell, type Tradition, TRADITIONS } from './spell.ts';

export interface ListedSpell extends Spell {
  tradition: Tradition;
}

/** Null once the GM has taken it off the lists. */
export function findSpell(world: { edited: EditedTables }, id: string): ListedSpell | null {
  const { spells } = tablesOf(world);
  for (const tradition of TRADITIONS) {
    const spell = spells[tradition].find((each) => each.id === id);
    if (spell) return { ...spell, tradition };
  }
  return null;
}
