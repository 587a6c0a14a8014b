import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@dodeca/client';
import Libsql from 'libsql';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { pictureOf, TRACK } from '../../apps/server/src/testing/uploads.ts';
import {
  type Postgres,
  skipPostgres,
  startPostgres,
} from '../../packages/store/src/testing/postgres.ts';
import type { Dodeca } from '../fixtures/server.ts';
import { bodyOf, dodeca, party, visit, wholeLog } from './testing/party.ts';

const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 40_000 });

const health = async (server: Dodeca) => (await fetch(`${server.origin}/healthz`)).status;

/** Another program, with the database open. */
function sqliteOf({ data }: Dodeca) {
  const database = new Libsql(join(data, 'dodeca.db'));
  database.exec('pragma busy_timeout = 5000');
  onTestFinished(() => void database.close());
  return {
    run: (sql: string) => void database.exec(sql),
    column: (sql: string) => database.prepare(sql).raw().all().flat(),
  };
}

async function outlastsALock(server: Dodeca, run: (sql: string) => unknown, lock: string) {
  const { api, gm, ana } = await party(await server.start());
  const face = await pictureOf('red');
  await run(lock);
  expect(
    await Promise.all([
      ana.send({ type: 'say', text: 'Refused' }),
      api.uploadFace(gm.pass, face),
      api.uploadTrack(gm.pass, 'Refused', TRACK),
      api.setNetwork(server.hostKey, { open: true }),
      health(server),
    ]),
  ).toMatchObject([
    { ok: false, reason: expect.stringContaining('nothing changed') },
    { status: 503 },
    { status: 503 },
    { status: 503 },
    503,
  ]);
  expect(bodyOf(await api.server(null)).reach.open).toBe(false);
  await run('rollback');
  await eventually(async () => expect(await health(server)).toBe(200));

  await ana.say('Kept');
  const { id } = bodyOf(await api.uploadFace(gm.pass, await pictureOf('blue')));
  await server.stop('SIGKILL');
  await server.start();
  expect((await wholeLog(server.origin, gm.pass)).slice(-2)).toEqual([
    'Goblin 1, Goblin 2 and Goblin 3 arrive',
    'Ana: Kept',
  ]);
  return `faces/${id}`;
}

describe('on SQLite', () => {
  test('under another program’s lock every write is refused and health fails, and both recover', async () => {
    const server = dodeca();
    const { run, column } = sqliteOf(server);
    const kept = await outlastsALock(server, run, 'begin immediate');
    expect(column('select name from files')).toEqual([kept]);
  });

  test('export, import and backup never checkpoint a database that is in use', async () => {
    const server = await dodeca().start();
    const { gm } = await party(server);
    // With the server gone, a change to the file can only be a tool's.
    await server.stop('SIGKILL');
    sqliteOf(server).run("insert into settings values ('only in the log', '')");
    const changedAt = () => statSync(join(server.data, 'dodeca.db')).mtimeMs;
    const [before, file] = [changedAt(), join(server.data, 'friday.dodeca')];
    await server.run('export', gm.pass.table, file);
    await server.run('import', file);
    await server.run('backup');
    expect(changedAt()).toBe(before);
  });

  test('soon after play stops, a copy of dodeca.db alone is whole', async () => {
    const [server, spare] = [await dodeca().start(), dodeca()];
    const { gm, ana } = await party(server);
    await ana.say('Good night');
    let tries = 0;
    const copy = await eventually(() => {
      const file = join(spare.data, `copy-${tries++}.db`);
      copyFileSync(join(server.data, 'dodeca.db'), file);
      const database = new Libsql(file);
      onTestFinished(() => void database.close());
      expect(database.prepare('pragma quick_check').raw().all()).toEqual([['ok']]);
      expect(
        database.prepare("select 1 from feed where body like '%Good night%'").get(),
      ).toBeDefined();
      return file;
    });
    await spare.run('restore', copy);
    await spare.start();
    expect(await wholeLog(spare.origin, gm.pass)).toEqual(await wholeLog(server.origin, gm.pass));
  });

  test('a second server on a data folder refuses to start, until the first has crashed', async () => {
    const first = await dodeca().start();
    const second = dodeca({ DODECA_DATA: first.data });
    await expect(second.start()).rejects.toThrow('another Dodeca is running on this data folder');
    await first.stop('SIGKILL');
    expect(await health(await second.start())).toBe(200);
  });

  test.each(['table', 'map'])('a kill during the import of a %s leaves nothing', async (kind) => {
    const server = dodeca();
    const scratch = (server.env.TMPDIR = join(server.data, 'scratch'));
    mkdirSync(scratch);
    const { api, gm } = await party(await server.start());
    bodyOf(await api.uploadFace(gm.pass, await pictureOf('red')));
    const file = bodyOf(await api.download(gm.pass, 'file'));
    const { run, column } = sqliteOf(server);
    const stored = () =>
      column('select name from files union all select distinct table_id from commits');
    const before = stored();

    // The import's last step never ends, so the kill cannot come too late.
    run(`
      create view endless as with recursive n(i) as (select 1 union all select 1 from n) select count(*) from n;
      create trigger stall before insert on ${kind === 'table' ? 'files' : 'commits'} begin select * from endless; end
    `);
    const giveUp = new AbortController();
    const importing =
      kind === 'table'
        ? api.importTable(server.hostKey, file, { signal: giveUp.signal })
        : fetch(`${server.origin}/api/tables/${gm.pass.table}/maps?name=cave.png`, {
            method: 'POST',
            headers: { authorization: `Bearer ${gm.pass.key}` },
            body: await pictureOf('grey', 600),
          }).catch(() => null);
    await eventually(() => expect(stored()).not.toEqual(before));
    await server.stop('SIGKILL');
    giveUp.abort();
    await importing;
    run('drop trigger stall; drop view endless');

    expect(JSON.parse(await server.run('export', '--json')).tables).toHaveLength(1);
    expect(readdirSync(scratch)).not.toEqual([]);
    await server.start();
    await eventually(() => expect([stored(), readdirSync(scratch)]).toEqual([before, []]));
  });
});

describe.skipIf(skipPostgres)('on PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: true });
  });
  afterAll(() => postgres.remove());

  async function onPostgres(query = '') {
    const url = await postgres.createDatabase();
    const client = new Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    const run = async (sql: string) => (await client.query(sql)).rows;
    return { server: dodeca({ DODECA_DATABASE_URL: url + query }), run };
  }

  test('a write that is refused under a lock is never committed, and health recovers', async () => {
    const { server, run } = await onPostgres();
    const lock = 'begin; lock feed, files, settings in exclusive mode';
    const name = await outlastsALock(server, run, lock);
    expect(await run('select name from files')).toEqual([{ name }]);
  });

  test('another schema’s migrations are no obstacle', async () => {
    const { server, run } = await onPostgres();
    await run('create schema shop; create table shop.migrations (id integer)');
    expect(await health(await server.start())).toBe(200);
  });

  test('sslmode=require takes a self-signed certificate, and the log stays JSON', async () => {
    const { server } = await onPostgres('?sslmode=require');
    await (await server.start()).stop();
    const lines = server.log.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['started', 'stopping', 'stopped']);
  });

  test('the server clears what a killed backup left, and makes one of its own that restores', async () => {
    const [{ server, run }, spare] = [await onPostgres(), dodeca()];
    const { ana } = await party(await server.start());
    await server.stop();
    const folder = join(server.data, 'backups');
    await run('begin; lock files');
    const backup = spawn(process.execPath, [server.program, 'backup', '--data', server.data], {
      env: { ...process.env, ...server.env },
    });
    onTestFinished(() => void backup.kill());
    await eventually(() => expect(readdirSync(folder).join()).toMatch(/\.part(,|$|-)/));
    backup.kill('SIGKILL');
    await once(backup, 'close');
    await run('rollback');

    const api = new Api((await server.start()).origin);
    await eventually(async () =>
      expect(bodyOf(await api.server(server.hostKey)).backups?.madeAt).toBeTypeOf('number'),
    );
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^daily-.*\.db$/)]);
    await spare.run('restore', join(folder, readdirSync(folder)[0]!));
    expect(existsSync(join(spare.data, 'dodeca.db-wal'))).toBe(false);
    await (await visit((await spare.start()).origin, ana.pass).is('live')).say('We play on');
  });
});
