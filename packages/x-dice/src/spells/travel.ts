// A hero's file holds the whole of each spell that is its table's own.
import { sameWord } from '@dodeca/adventuring/public';
import { sameJson } from '@dodeca/protocol';
import { type Edition, tablesOf } from '../tables/tables.ts';
import { isOurs, SPELL_LISTS } from './lists.ts';
import type { Spell } from './spell.ts';

export interface Spellbook {
  spells: string[];
  ownSpells?: Spell[];
}

export function ownSpellsIn({ spells }: Spellbook, world: Edition): Pick<Spellbook, 'ownSpells'> {
  const ownSpells = (world.edited.spells?.wizard ?? []).filter(
    (spell) => spells.includes(spell.id) && !isOurs(spell),
  );
  return ownSpells[0] ? { ownSpells } : {};
}

interface Matched {
  /** By this table's ids. */
  spells: string[];
  /** Those that it lacks, and that can be added to it. */
  lacking: Spell[];
  /** The names of those that it has otherwise. */
  changed: string[];
  /** The ids of those that it lacks, and that the file only names. */
  unknown: string[];
}

/** A spell of the file's is the table's with the same id, or else with the same name. */
export function matchedTo(world: Edition, { spells, ownSpells = [] }: Spellbook): Matched {
  const { wizard } = tablesOf(world).spells;
  const matched: Matched = { spells: [], lacking: [], changed: [], unknown: [] };
  for (const id of spells) {
    const brought = [...ownSpells, ...SPELL_LISTS.wizard].find((each) => each.id === id);
    const here =
      wizard.find((each) => each.id === id) ??
      (brought && wizard.find(({ name }) => sameWord(name, brought.name)));
    if (!matched.spells.includes(here?.id ?? id)) matched.spells.push(here?.id ?? id);
    if (here) {
      if (brought && !sameJson({ ...here, id }, brought)) matched.changed.push(here.name);
    } else if (brought && ownSpells.includes(brought)) matched.lacking.push(brought);
    else matched.unknown.push(id);
  }
  return matched;
}
