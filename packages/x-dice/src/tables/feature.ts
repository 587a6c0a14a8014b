import { oneOf } from '@dodeca/adventuring/public';
import { copyOf, gmOnly, refuse } from '@dodeca/engine';
import { housekeeping, sameJson, strong } from '@dodeca/protocol';
import { z } from 'zod';
import type { Feature, XDicePlay } from '../play.ts';
import { upgradedLists } from '../upgrades/spell-effects.ts';
import { checkTable, TABLE_NAMES } from './faults.ts';
import { OUR_TABLES, type Tables } from './tables.ts';

const schemas = [
  /** With null, the table goes back to ours. The handler checks the rest, to name the cell. */
  z.strictObject({
    type: z.literal('set-table'),
    table: oneOf(['classes', 'turning', 'spells']),
    to: z.unknown(),
  }),
] as const;

type TableCommand = z.infer<(typeof schemas)[number]>;

export interface TableEvent {
  type: 'table-set';
  table: keyof Tables;
  to: Tables[keyof Tables] | null;
}

const FAULTS_TOLD = 3;

export function setTable(play: XDicePlay, table: keyof Tables, wanted: unknown): void {
  const { checked, faults } =
    wanted === null ? { checked: null, faults: [] } : checkTable(table, wanted);
  if (faults.length > 0) {
    const more = faults.length > FAULTS_TOLD ? ` And ${faults.length - FAULTS_TOLD} more.` : '';
    refuse(
      faults
        .slice(0, FAULTS_TOLD)
        .map(({ sentence }) => sentence)
        .join(' ') + more,
    );
  }
  const to = sameJson(checked, OUR_TABLES[table]) ? null : checked;
  if (!sameJson(to, play.game.world.edited[table] ?? null))
    play.record<TableEvent>({ type: 'table-set', table, to });
}

export const tables: Feature<TableCommand, TableEvent> = {
  schemas,
  commands: {
    'set-table': gmOnly((play, { table, to: sent }) => {
      // Programs that were written for version 1 of the spells keep working.
      const wanted = table === 'spells' ? upgradedLists(sent) : sent;
      setTable(play, table, wanted);
    }),
  },
  events: {
    'table-set': {
      evolve({ world }, { table, to }) {
        if (to === null) Reflect.deleteProperty(world.edited, table);
        else Object.assign(world.edited, { [table]: copyOf(to) });
      },
      tell: ({ table, to }) =>
        housekeeping(
          to === null ? 'The GM restores the usual ' : 'The GM changes the ',
          strong(TABLE_NAMES[table]),
        ),
    },
  },
};
