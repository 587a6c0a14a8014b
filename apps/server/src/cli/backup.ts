import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { counted } from '@dodeca/protocol';
import { backUp, backupsFolderOf, restore, type Store } from '@dodeca/store';
import { Command } from 'commander';
import {
  locationOf,
  mustHaveGames,
  type StoreFlags,
  withStore,
  withStoreOptions,
} from './options.ts';
import { unreadable } from './unreadable.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { DamagedTable } from '../tables/log.ts';
import { foldTable } from '../tables/loading.ts';

interface Flags extends StoreFlags {
  json?: true;
}

export const backupCommand = (): Command =>
  withStoreOptions(new Command('backup'))
    .description('Copy all games, uploads and settings to one file. The server can be running.')
    .argument(
      '[file]',
      'one that does not exist yet (default: a dated one in the data folder’s backups)',
    )
    .option('--json', 'print the result as one JSON document')
    .action(async (wanted: string | undefined, flags: Flags) => {
      mustHaveGames(flags);
      const location = locationOf(flags);
      const dated = `dodeca-${new Date().toISOString().replace(/[:.]/g, '-')}.db`;
      const file =
        wanted === undefined ? resolve(backupsFolderOf(location), dated) : resolve(wanted);
      await backUp(location, file);
      console.log(
        flags.json
          ? JSON.stringify({ file })
          : `Everything is in ${file}. It opens every table, so keep it private.`,
      );
    });

/** Plays every log through from its start, which the database's own check does not. */
async function examine(store: Store): Promise<{ tables: number; damaged: string[] }> {
  const ids = await store.tableIds();
  const damaged: string[] = [];
  for (const id of ids) {
    const fromStart = {
      store: { ...store, snapshot: () => Promise.resolve(null) },
      ruleSets: RULE_SETS,
    };
    await foldTable(id, fromStart).catch((error: unknown) => {
      if (!(error instanceof DamagedTable)) throw error;
      damaged.push(id);
    });
  }
  return { tables: ids.length, damaged };
}

export const restoreCommand = (): Command =>
  withStoreOptions(new Command('restore'))
    .description(
      'Fill an empty data folder or PostgreSQL database from a backup. Start the server afterwards.',
    )
    .argument('<file>', 'made by dodeca backup, from either kind of database')
    .option('--json', 'print the result as one JSON document')
    .action(async (file: string, flags: Flags) => {
      const head = await buffer(createReadStream(file, { end: 14 })).catch((error: unknown) => {
        throw unreadable(file, error);
      });
      if (head.toString('latin1') !== 'SQLite format 3') {
        throw new Error(
          `${file} is not a backup. ${head.toString('latin1').startsWith('PK') ? 'A table’s own file goes in with dodeca import.' : 'If it is compressed, unpack it first.'}`,
        );
      }
      await restore(file, locationOf(flags));
      const { tables, damaged } = await withStore(flags, examine);
      console.log(
        flags.json
          ? JSON.stringify({ tables, damaged })
          : `Restored, with ${counted(tables, 'table')}. Start or restart the server, and the old links and seats work.`,
      );
      if (damaged.length > 0)
        throw new Error(
          `these tables are damaged in the backup, and will not open: ${damaged.join(', ')}.`,
        );
    });
