import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { TableClient } from '@dodeca/client';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../packages/store/src/open.ts';
import { chatter, chatterIn, dodeca, party, until, visit, wholeLog } from './testing/party.ts';
import Libsql from 'libsql';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0 || process.env.CI === 'true';

test.skipIf(!hasPrlimit)(
  'a disk that takes no more refuses commands clearly, and play goes on when it does again',
  async () => {
    const server = await dodeca().start();
    const { gm, ana } = await party(server);
    const limitFiles = (size: string) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${size}:`]);
    limitFiles('1');
    expect(await ana.send({ type: 'say', text: 'Lost' })).toEqual({
      ok: false,
      code: 'unavailable',
      reason: expect.stringContaining('nothing changed. Its disk may be full'),
    });
    const health = async () => (await fetch(`${server.origin}/healthz`)).status;
    expect(await health()).toBe(503);
    limitFiles('unlimited');
    expect(await health()).toBe(200);
    await ana.say('Kept');
    await server.stop('SIGKILL');
    await server.start();
    expect((await wholeLog(server.origin, gm.pass)).slice(-2)).toEqual([
      'Goblin 1, Goblin 2 and Goblin 3 arrive',
      'Ana: Kept',
    ]);
  },
);

test('a damaged table is left as it is, and the others play on', async () => {
  const server = await dodeca().start();
  const [broken, sound] = [await party(server), await party(server)];
  await server.stop('SIGKILL');
  const { db, close } = await openDatabase({ dataDir: server.data }, 'tool');
  onTestFinished(close);
  const { table } = broken.gm.pass;
  await sql`update commits set events = '[{"type":' where table_id = ${table} and position = 3`.execute(
    db,
  );
  const rows = () => db.selectFrom('commits').selectAll().where('table_id', '=', table).execute();
  const before = await rows();
  await server.start();
  expect((await broken.gm.is('ended')).seen.status).toMatchObject({
    farewell: { code: 'damaged', reason: expect.stringContaining('Commit 3') },
  });
  await sound.ana.say('We are fine');
  expect(await rows()).toEqual(before);
});

test('a rule that throws halfway commits nothing, and the log has the fault but no secret', async () => {
  const server = await dodeca({
    NODE_OPTIONS: `--import=${new URL('testing/broken-die.js', import.meta.url)}`,
    DODECA_LOG_LEVEL: 'debug',
  }).start();
  const { gm, everyone } = await party(server);
  const goblin = gm.id('Goblin 1');
  const [attack] = (gm.table.creatures[goblin]!.sheet as unknown as { attacks: { id: string }[] })
    .attacks;
  await gm.must({
    type: 'rules',
    command: { type: 'set-damage', creature: goblin, attack: attack!.id, damage: '1d13' },
  });
  await gm.must({
    type: 'rules',
    command: {
      type: 'add-modifier',
      creature: goblin,
      name: 'Sure',
      amount: 20,
      on: 'attack',
      lasts: 'roll',
    },
  });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'plan', round: 1, creatures: [goblin], targets: [gm.id('Brogg')] });
  const before = [gm.table, gm.lines];
  expect(await gm.send({ type: 'next', step: gm.desk.step })).toMatchObject({
    reason: 'That went wrong on the server, so nothing changed.',
  });
  await server.stop();
  await server.start();
  const fresh = await visit(server.origin, gm.pass).is('live');
  expect([fresh.table, fresh.lines]).toEqual(before);

  const lines = server.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'error', msg: 'a rule threw', table: gm.pass.table }),
  );
  for (const secret of [
    server.hostKey,
    ...Object.values(gm.desk.links),
    ...everyone.map(({ pass }) => pass.key),
  ]) {
    expect(server.log).not.toContain(secret);
  }
});

test('SIGTERM answers all that it has stored before it ends', async () => {
  const server = await dodeca().start();
  const { gm, ana, ben, everyone } = await party(server);
  await until(() =>
    everyone.every(({ socket }) => socket.io.engine.transport.name === 'websocket'),
  );
  const talk = chatter([gm, ana, ana, ben, ben]);
  await until(() => talk.acknowledged.length > 50);
  expect(await server.stop('SIGTERM')).toBe(0);
  await Promise.all(everyone.map((visitor) => visitor.is('offline')));
  for (const visitor of everyone) visitor.close();
  const said = await talk.stop();
  await server.start();
  expect(chatterIn(await wholeLog(server.origin, gm.pass))).toEqual(said);
});

test('a page from another build is told to reload', async () => {
  const server = await dodeca().start();
  const { ana } = await party(server);
  const stale = new TableClient(server.origin, ana.pass, {}, 'index-of-last-week.js');
  await until(() => stale.seen.status.is === 'ended');
  expect(stale.seen.status).toMatchObject({
    farewell: { code: 'outdated', reason: expect.stringContaining('Reload') },
  });
});

test('a backup made during play restores to a game as it stood at one moment', async () => {
  const [server, spare] = [await dodeca().start(), dodeca()];
  const { gm, ana, ben } = await party(server);
  const talk = chatter([ana, ben]);
  await until(() => talk.acknowledged.length > 20);
  const [before, file] = [[...talk.acknowledged], join(server.data, 'evening.db')];
  await server.run('backup', file);
  const said = await talk.stop();
  await spare.run('restore', file);
  await spare.start();

  const [whole, restored] = [
    await wholeLog(server.origin, gm.pass),
    await wholeLog(spare.origin, gm.pass),
  ];
  expect([restored, chatterIn(whole)]).toEqual([whole.slice(0, restored.length), said]);
  expect(chatterIn(restored)).toEqual(expect.arrayContaining(before));
  await visit(spare.origin, ana.pass).say('We play on');
});

test('a restore takes in the journal of a killed server, and names a damaged table', async () => {
  const [server, spare] = [await dodeca().start(), dodeca()];
  const [{ gm: sound }, { gm: broken }] = [await party(server), await party(server)];
  const file = join(server.data, 'dodeca.db');
  const database = new Libsql(file);
  database
    .prepare("update commits set events = '[{' where table_id = ? and position = 2")
    .run(broken.pass.table);
  await server.stop('SIGKILL');
  await expect(spare.run('restore', file, '--json')).rejects.toMatchObject({
    stdout: `{"tables":2,"damaged":["${broken.pass.table}"]}\n`,
  });
  database.close();
  expect((await visit((await spare.start()).origin, sound.pass).is('live')).table).toEqual(
    sound.table,
  );
});

test('SIGTERM does not wait for a polling client that has gone silent', async () => {
  const server = await dodeca().start();
  const { gm } = await party(server);
  const polling = `${server.origin}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(polling)).text()).slice(1));
  await fetch(`${polling}&sid=${sid}`, {
    method: 'POST',
    body: `40${JSON.stringify({ ...gm.pass, protocol: 1 })}`,
  });
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('the example bot takes a seat and a hero, and plans its round', async () => {
  const server = await dodeca().start();
  const { gm } = await party(server);
  const bot = spawn(
    process.execPath,
    ['docs/example-bot.js', `${server.origin}/join/${gm.pass.table}#${gm.desk.links.player}`],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  );
  onTestFinished(() => void bot.kill());
  const hero = () =>
    Object.values(gm.table.creatures).find(
      ({ owner }) => gm.table.seats[owner ?? '']?.name === 'Robot',
    );
  await until(hero);
  await gm.must({ type: 'start-fight' });
  await until(() => gm.table.fight!.combatants[hero()!.id]!.plan);
  expect(gm.table.fight!.combatants[hero()!.id]!.plan).toMatchObject({ aim: 'nearest' });
});
