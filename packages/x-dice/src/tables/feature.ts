import { gmOnly, refuse } from '@dodeca/engine';
import { sameJson } from '@dodeca/protocol';
import type { Feature } from '../feature.ts';
import type { TableCommand } from './commands.ts';
import { checkTable } from './faults.ts';
import { OUR_TABLES } from './tables.ts';

const FAULTS_TOLD = 3;

export const tables: Feature<TableCommand> = {
  handlers: {
    'set-table': {
      access: gmOnly,
      decide(play, { table, to: wanted }) {
        const { checked, faults } =
          wanted === null ? { checked: null, faults: [] } : checkTable(table, wanted);
        if (faults.length > 0) {
          const more =
            faults.length > FAULTS_TOLD ? ` And ${faults.length - FAULTS_TOLD} more.` : '';
          refuse(
            faults
              .slice(0, FAULTS_TOLD)
              .map(({ sentence }) => sentence)
              .join(' ') + more,
          );
        }
        const to = sameJson(checked, OUR_TABLES[table]) ? null : checked;
        if (!sameJson(to, play.game.world.edited[table] ?? null))
          play.record({ type: 'table-set', table, to });
      },
    },
  },
  procedures: {},
};
