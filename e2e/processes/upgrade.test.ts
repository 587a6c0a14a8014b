import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Api } from '@dodeca/client';
import { restore } from '@dodeca/store';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { differences } from '../../apps/bench/src/differential/differences.ts';
import { impressionOf } from '../../apps/bench/src/differential/impression.ts';
import { scratchFolder } from '../../packages/store/src/testing/fixtures.ts';
import { skipPostgres, startPostgres } from '../../packages/store/src/testing/postgres.ts';
import type { Dodeca } from '../fixtures/server.ts';
import { bodyOf, dodeca, until } from './testing/party.ts';

// Some of the games of `npm run test:upgrade`, with what the release showed of each.
const fixture = (name: string) =>
  brotliDecompressSync(readFileSync(join(import.meta.dirname, 'testing/released', `${name}.br`)));
const GAMES = JSON.parse(fixture('games.json').toString());

function databaseIn(folder: string) {
  const file = join(folder, 'dodeca.db');
  writeFileSync(file, fixture('dodeca.db'));
  return file;
}

function opened(file: string) {
  const database = new Libsql(file);
  database.exec('pragma busy_timeout = 20000');
  onTestFinished(() => void database.close());
  return (sql: string) => database.prepare(sql).all();
}

async function expectAsReleased({ origin }: Dodeca, games = GAMES) {
  for (const { table, keys, shown } of games) {
    const passes = keys.map((key) => ({ table, key }));
    expect(differences(shown, await impressionOf(origin, passes), table)).toEqual([]);
  }
}

const backupsOf = ({ data }: Dodeca) =>
  readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /before-.*\.db$/.test(name),
  );
const upgradesIn = ({ log }: Dodeca) => log.split('a table was upgraded').length - 1;

test('tables of the release are upgraded after a backup, through kills, and one that cannot be is left as it is', async () => {
  const server = dodeca();
  const [bad, good] = [GAMES[2], GAMES.toSpliced(2, 1)];
  const damagedIn = (folder: string) => {
    const file = databaseIn(folder);
    const damage = `
      update commits set events = replace(events, '"wrote":[', '"wrote":[[["no","place"],7],')
      where table_id = '${bad.table}'
    `;
    const database = new Libsql(file);
    database.exec(damage);
    database.close();
    return opened(file);
  };
  const badLog = `select format, events from commits where table_id = '${bad.table}' order by position`;
  const [before, query] = [damagedIn(scratchFolder())(badLog), damagedIn(server.data)];

  // Once while a log is being written beside the old one, and once when commits have begun to change.
  for (const rows of [`rewritten where table_id != '${bad.table}'`, 'commits where format > 1']) {
    await server.start();
    await until(() => query(`select 1 from ${rows} limit 1`).length > 0 || upgradesIn(server) > 1);
    await server.stop('SIGKILL');
  }
  await server.start();

  await expectAsReleased(server, good);
  expect(
    await new Api(server.origin).summary({ table: bad.table, key: bad.keys[0] }),
  ).toMatchObject({
    reason: expect.stringMatching(/left as it is: it could not be upgraded, since .*has no parent/),
  });
  expect(query(badLog)).toEqual(before);
  // As a server of the release would, had it been left running.
  expect(() =>
    query(`
      insert into commits (table_id, position, sender, command_id, at, format, events)
      values ('new', 1, 'server', 'a', 1, 1, '[]') returning position
    `),
  ).toThrow('no column named sender');
  const [backup, ...others] = backupsOf(server);
  expect([
    opened(join(server.data, backup!))('select distinct format from commits'),
    others,
  ]).toEqual([[{ format: 1 }], []]);
}, 180_000);

test.skipIf(skipPostgres)(
  'two nodes that start together back up once, and upgrade each table once',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const databaseUrl = await postgres.createDatabase();
    const nodes = [1, 2].map(() => dodeca({ DODECA_DATABASE_URL: databaseUrl }));
    const [one, other] = nodes as [Dodeca, Dodeca];
    // The backup goes into a database that this version has already made its own.
    await one.run('tables');
    await restore(databaseIn(scratchFolder()), { databaseUrl });
    await Promise.all(nodes.map((node) => node.start()));

    for (const { table, keys } of GAMES)
      await Promise.all(
        nodes.map(async ({ origin }) =>
          bodyOf(await new Api(origin).summary({ table, key: keys[0] })),
        ),
      );
    await expectAsReleased(other, GAMES.slice(0, 2));
    await Promise.all(nodes.map((node) => node.stop()));
    expect([upgradesIn(one) + upgradesIn(other), nodes.flatMap(backupsOf).length]).toEqual([
      GAMES.length,
      1,
    ]);
  },
  180_000,
);
