import { chmodSync, copyFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from './open.ts';
import { storeContract } from './testing/contract.ts';
import { commandIds, commit, entries, open, scratchFolder } from './testing/fixtures.ts';

storeContract(() => ({ dataDir: scratchFolder() }));

test('every open syncs the write-ahead log at each commit', async () => {
  const dataDir = scratchFolder();
  await (await openStore({ dataDir })).close();
  const { db } = await open({ dataDir });
  expect((await sql`pragma journal_mode`.execute(db)).rows).toEqual([{ journal_mode: 'wal' }]);
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
});

test('after closing, dodeca.db alone holds everything', async () => {
  const [dataDir, copy] = [scratchFolder(), scratchFolder()];
  const { store } = await open({ dataDir });
  await store.append('t', 0, [commit('a')]);
  await store.close();
  expect(statSync(join(dataDir, 'dodeca.db-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  copyFileSync(join(dataDir, 'dodeca.db'), join(copy, 'dodeca.db'));
  expect(await commandIds((await open({ dataDir: copy })).store, 't')).toEqual(['a']);
});

test('a tool upgrades nothing under an earlier version, though that holds no folder', async () => {
  const location = { dataDir: scratchFolder() };
  const earlier = await openStore(location, 'tool', 'old');
  await earlier.append('t', 0, [commit('a')]);
  await expect(openStore(location, 'tool', 'new')).rejects.toThrow('has it open. Stop that first.');
  expect(await earlier.append('t', 1, [commit('b')])).toBe('stored');
  expect(await earlier.settleSetting('formats', '')).toBe('old');
  await earlier.close();
});

test('writes that never pause are copied into dodeca.db once the log is long, and no sooner', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const dataDir = scratchFolder();
  const store = await openStore({ dataDir }, 'server');
  onTestFinished(() => store.close());
  const megabytesAfter = async (name: string, megabytes: number) => {
    await store.saveFiles('t', [{ name, bytes: new Uint8Array(megabytes * 2 ** 20) }]);
    vi.advanceTimersToNextTimer();
    await nextTurn();
    return Math.floor(statSync(join(dataDir, 'dodeca.db')).size / 2 ** 20);
  };
  expect([await megabytesAfter('a', 1), await megabytesAfter('b', 1)]).toEqual([0, 0]);
  expect(await megabytesAfter('c', 15)).toBe(17);
});

test.skipIf(process.platform === 'win32')('only the owner may read the data', async () => {
  const dataDir = join(scratchFolder(), 'new', 'data');
  await open({ dataDir });
  expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  expect(statSync(join(dataDir, 'dodeca.db')).mode & 0o777).toBe(0o600);
});

test('a feed page is found by index, with no scan or sort', async () => {
  const { store, db, statements } = await open({ dataDir: scratchFolder() });
  await store.append('t', 0, [commit('a', { feed: entries('gm', 'x', 'y') })]);
  statements.length = 0;
  await store.feedPage('t', ['gm'], { before: 'y', limit: 5 });

  const steps = [];
  for (const statement of statements) {
    const plan = CompiledQuery.raw(`explain query plan ${statement.sql}`, [
      ...statement.parameters,
    ]);
    steps.push(...(await db.executeQuery<{ detail: string }>(plan)).rows.map((row) => row.detail));
  }
  expect(steps).toEqual([
    expect.stringMatching(/^SEARCH .* AND id=\?\)$/),
    expect.stringMatching(/^SEARCH .* AND \(position,ordinal\)</),
  ]);
});

test('a full database refuses an append, and takes it once there is room', async () => {
  const { store, connection } = await open({ dataDir: scratchFolder() });
  const limit = (pages: number) =>
    connection.transact((db) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(db), 0);
  const large = [commit('a', { events: ['x'.repeat(100_000)] })];
  await limit(1);
  await expect(store.append('t', 0, large)).rejects.toThrow('disk is full');
  await limit(1000);
  expect(await store.append('t', 0, large)).toBe('stored');
});

test('a damaged file is named', async () => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, 'dodeca.db'), 'Dear diary, '.repeat(100));
  await expect(openStore({ dataDir })).rejects.toThrow(/dodeca\.db: it is damaged/);
});

test('a file in the place of the folder is named', async () => {
  const dataDir = join(scratchFolder(), 'taken');
  writeFileSync(dataDir, '');
  await expect(openStore({ dataDir })).rejects.toThrow(
    /taken is a file, and the data needs a folder/,
  );
});

// Root may write anywhere, and Windows has no such modes.
test.skipIf(!process.getuid?.())('an unwritable folder is named', async () => {
  const dataDir = scratchFolder();
  chmodSync(dataDir, 0o500);
  await expect(openStore({ dataDir })).rejects.toThrow(/dodeca\.db: .*permission denied/);
});
