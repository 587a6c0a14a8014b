import { tablesOf, type Edition } from '../tables/tables.ts';
import { TRADITIONS, type Spell, type Tradition } from './spell.ts';

export interface ListedSpell extends Spell {
  tradition: Tradition;
}

/** Null once the GM has taken it off the lists. */
export function findSpell(world: Edition, id: string): ListedSpell | null {
  const { spells } = tablesOf(world);
  for (const tradition of TRADITIONS) {
    const spell = spells[tradition].find((each) => each.id === id);
    if (spell) return { ...spell, tradition };
  }
  return null;
}
