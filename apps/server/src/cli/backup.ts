import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { backUp, restore } from '@dodeca/store';
import { Command } from 'commander';
import {
  locationOf,
  mustHaveGames,
  type StoreFlags,
  withStore,
  withStoreOptions,
} from './options.ts';
import { unreadable } from './unreadable.ts';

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
      const dated = `dodeca-${new Date().toISOString().replace(/[:.]/g, '-')}.db`;
      const file = wanted === undefined ? resolve(flags.data, 'backups', dated) : resolve(wanted);
      await backUp(locationOf(flags), file);
      console.log(
        flags.json
          ? JSON.stringify({ file })
          : `Everything is in ${file}. It opens every table, so keep it private.`,
      );
    });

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
        throw new Error(`${file} is not a backup. A table's own file goes in with dodeca import.`);
      }
      await restore(file, locationOf(flags));
      const { length: tables } = await withStore(flags, (store) => store.tableIds());
      console.log(
        flags.json
          ? JSON.stringify({ tables })
          : `Restored, with ${tables} ${tables === 1 ? 'table' : 'tables'}. The old links and seats work.`,
      );
    });
