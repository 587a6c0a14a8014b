import { SPELL_LISTS } from '../spells/lists.ts';
import type { SpellLists } from '../spells/spell.ts';
import { CLASS_TABLES, type ClassTables } from './class-tables.ts';
import { TURNING_TABLE, type TurningRow } from './turning-table.ts';

export interface Tables {
  classes: ClassTables;
  turning: TurningRow[];
  spells: SpellLists;
}

/** Only what the GM has changed is stored and sent. */
export type EditedTables = Partial<Tables>;

/** A world, or a view of one. */
export interface Edition {
  edited: EditedTables;
}

export const OUR_TABLES: Tables = {
  classes: CLASS_TABLES,
  turning: TURNING_TABLE,
  spells: SPELL_LISTS,
};

/** The tables in force, from the world or from a view of it. */
export const tablesOf = ({ edited }: Edition): Tables => ({
  ...OUR_TABLES,
  ...edited,
});
