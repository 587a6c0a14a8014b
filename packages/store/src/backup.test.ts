import { existsSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { backUp, restore } from './backup.ts';
import type { StoreLocation } from './location.ts';
import { MIGRATIONS } from './migrate.ts';
import { openDatabase, openStore } from './open.ts';
import type { Store } from './store.ts';
import { commandIds, commit, entries, open, scratchFolder } from './testing/fixtures.ts';
import { type Postgres, skipPostgres, startPostgres } from './testing/postgres.ts';

const NEXT = {
  ...MIGRATIONS,
  '999-next': { up: (db: Kysely<unknown>) => db.schema.dropTable('commits').execute() },
};

let postgres: Postgres | undefined;
afterAll(() => postgres?.remove());

const PLACES = {
  SQLite: async (): Promise<StoreLocation> => ({ dataDir: scratchFolder() }),
  PostgreSQL: async (): Promise<StoreLocation> => ({
    dataDir: scratchFolder(),
    databaseUrl: await (postgres ??= await startPostgres()).createDatabase(),
  }),
};

async function filled(location: StoreLocation) {
  const { store } = await open(location);
  const commits = Array.from({ length: 1100 }, (_, index) =>
    commit(`c${index}`, { feed: entries('gm', `e${index}`) }),
  );
  await store.append('t', 0, commits);
  await store.saveFiles(
    't',
    Array.from({ length: 10 }, (_, index) => ({
      name: `f${index}`,
      bytes: Uint8Array.of(0, index),
    })),
  );
  await store.saveSetting('host-key', 'old');
  return store;
}

const allOf = async (store: Store) => [
  await store.commitsAfter('t', 0),
  await store.feedBetween('t', 0, 9999),
  await store.fileNames('t'),
  await store.file('t', 'f9'),
  await store.setting('host-key'),
];

const openFiles = () =>
  readdirSync('/proc/self/fd')
    .map((number) => `/proc/self/fd/${number}`)
    .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []));

for (const [kind, place] of Object.entries(PLACES)) {
  describe.skipIf(kind === 'PostgreSQL' && skipPostgres)(kind, () => {
    test('is backed up before a migration, and that backup restores', async () => {
      const [location, elsewhere] = [await place(), await place()];
      const before = await allOf(await filled(location));
      await (await openDatabase(location, 'tool', { migrations: NEXT })).close();
      const folder = join(location.dataDir!, 'backups');
      expect(readdirSync(folder)).toEqual([expect.stringMatching(/^before-999-next-.*\.db$/)]);
      await restore(join(folder, readdirSync(folder)[0]!), elsewhere);
      expect(await allOf((await open(elsewhere)).store)).toEqual(before);
      await expect(openStore(location)).rejects.toThrow('newer version of Dodeca');
    });

    test('is not migrated if it cannot be backed up', async () => {
      const location = await place();
      const store = await filled(location);
      writeFileSync(join(location.dataDir!, 'backups'), '');
      await expect(openDatabase(location, 'tool', { migrations: NEXT })).rejects.toThrow(
        'could not be backed up first',
      );
      expect(await commandIds(store, 't')).toHaveLength(1100);
    });

    // Windows cannot move or remove an open file, and Linux can list them.
    test.runIf(process.platform === 'linux')(
      'backing up and restoring leave no file open',
      async () => {
        const [location, file] = [await place(), join(scratchFolder(), 'all.db')];
        await filled(location);
        // Other tests have run in this process.
        const before = openFiles();
        await backUp(location, file);
        await restore(file, await place());
        const opened = openFiles().filter((path) => !before.includes(path));
        expect(opened.filter((path) => /all\.db|backup\.db|\.part/.test(path))).toEqual([]);
      },
    );

    test('a backup takes the place of no file, and a restore of no table', async () => {
      const [location, file] = [await place(), join(scratchFolder(), 'all.db')];
      await (await filled(location)).close();
      await backUp(location, file);
      await expect(backUp(location, file)).rejects.toThrow('it is there already');
      await expect(restore(file, location)).rejects.toThrow('there are tables there already');
    });
  });
}
