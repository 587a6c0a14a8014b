import { join } from 'node:path';
import { Api } from '@dodeca/client';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { agreed, writer } from '../../apps/server/src/testing/scribes.ts';
import { pictureOf } from '../../apps/server/src/testing/uploads.ts';
import {
  NO_POSTGRES,
  type Postgres,
  skipPostgres,
  startPostgres,
} from '../../packages/store/src/testing/postgres.ts';
import {
  bodyOf,
  chatter,
  chatterIn,
  dodeca,
  party,
  provokeReaction,
  until,
  visit,
  wholeLog,
} from './testing/party.ts';
import { wire } from './testing/wire.ts';

if (skipPostgres) process.stderr.write(`\nSkipped: ${NO_POSTGRES}\n`);

describe.skipIf(skipPostgres)('two nodes on one PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  /** The GM is at one node, and all others at the other, through a balancer. */
  async function twoNodes() {
    const url = await postgres.createDatabase();
    const [one, other] = await Promise.all([
      dodeca({ DODECA_DATABASE_URL: url }).start(),
      dodeca({ DODECA_DATABASE_URL: url }).start(),
    ]);
    const balancer = await wire(other.port);
    return { url, one, other, balancer, ...(await party(one, balancer.origin)) };
  }

  test('moves, drags, presence, whispers, uploads and removals cross between them', async () => {
    const { one, other, api, gm, ana, ben, spectator } = await twoNodes();
    expect(other.hostKey).toBe(one.hostKey);
    const [odo, goblin] = [gm.id('Odo'), gm.id('Goblin 1')];
    await ana.must({ type: 'move', creature: odo, to: [10, 10] });
    await gm.must({ type: 'hide', creatures: [goblin], on: true });
    await gm.say('Psst', { to: [ana.seat.id] });
    await until(
      () => String(gm.table.tokens[odo]) === '10,10' && ana.lines.includes('GM (to Ana): Psst'),
    );
    await until(() => {
      gm.drag({ creature: goblin, at: [2, 2] });
      gm.drag({ creature: odo, at: [3, 3] });
      ben.drag({ creature: gm.id('Brogg'), at: [4, 4] });
      return ana.drags.some(({ creature }) => creature === odo) && gm.drags.length > 0;
    });
    expect([...ana.drags, ...spectator.drags].map(({ creature }) => creature)).not.toContain(
      goblin,
    );
    expect(ana.frames.filter((frame) => frame.includes('Psst'))).toHaveLength(1);
    await until(() =>
      [gm, ana].every(
        ({ seen: { presence } }) => presence.seats.length === 3 && presence.spectators === 1,
      ),
    );

    const { id: face } = bodyOf(await api.uploadFace(gm.pass, await pictureOf('red')));
    await gm.must({ type: 'set-face', creatures: [odo], face });
    expect((await new Api(other.origin).download(ana.pass, `faces/${face}`)).ok).toBe(true);
    await gm.must({ type: 'remove-seat', seat: ben.seat.id });
    await ben.is('ended');
    await until(() => gm.seen.presence.seats.length === 2);
    bodyOf(await api.deleteTable(gm.pass));
    expect((await ana.is('ended')).seen.status).toMatchObject({ farewell: { code: 'deleted' } });
  });

  test('promise 6: racing commands give one history, and a backup of it restores into SQLite', async () => {
    const { one, other, gm, ana, ben } = await twoNodes();
    const twin = await visit(other.origin, gm.pass).is('live');
    const talk = chatter([gm, gm, ana, ben]);
    const hurt = {
      type: 'rules',
      command: { type: 'hurt', creature: gm.id('Brogg'), amount: 1 },
    } as const;
    for (let count = 0; count < 4; count++) {
      const again = { id: `same-${count}`, command: hurt };
      await Promise.all([
        gm.must(hurt),
        twin.must(hurt),
        gm.raw('command', again),
        twin.raw('command', again),
      ]);
    }
    const starts = await Promise.all([gm, twin].map((each) => each.send({ type: 'start-fight' })));
    const file = join(one.data, 'all.db');
    await one.run('backup', file);
    const said = await talk.stop();

    const log = await wholeLog(one.origin, ana.pass);
    await until(() => [gm, twin, ana].every(({ lines }) => lines.at(-1) === log.at(-1)));
    expect([chatterIn(log), await wholeLog(other.origin, ana.pass), ana.lines, twin.table]).toEqual(
      [said, log, log.slice(-ana.lines.length), gm.table],
    );
    expect([gm.hp('Brogg'), starts.filter(({ ok }) => ok).length]).toEqual([8, 1]);

    const spare = dodeca();
    await spare.run('restore', file);
    const restored = await wholeLog((await spare.start()).origin, ana.pass);
    expect([restored, restored.includes('A fight begins')]).toEqual([
      log.slice(0, restored.length),
      true,
    ]);
  });

  test('writers at both type in one line, and lose nothing when one is killed', async () => {
    const { one, other, balancer, api, gm, ana } = await twoNodes();
    await gm.must({ type: 'make-party-page', page: 'log', title: 'Log' });
    const [his, hers] = [
      await writer(api, gm, 'log'),
      await writer(new Api(balancer.origin), ana, 'log'),
    ];
    his.type('<>');
    await agreed(his, hers);
    const words = [];
    for (let count = 0; count < 6; count++) {
      his.type(` gm${count}`, '<');
      hers.type(` ana${count}`, '<');
      words.push(`gm${count}`, `ana${count}`);
      await until(() => hers.typist.awaited ?? hers.typist.isSaved);
      if (count === 3) {
        await other.stop('SIGKILL');
        balancer.port = one.port;
      } else await until(() => hers.typist.isSaved);
    }
    expect((await agreed(his, hers)).match(/\w+/g).sort()).toEqual(words.sort());
  });

  test('when a node is killed in mid-prompt, its players carry on at the other', async () => {
    const { one, other, balancer, gm, ana } = await twoNodes();
    await provokeReaction(gm);
    await until(() => ana.seat.prompts.length > 0);
    const [prompt] = ana.seat.prompts;
    await other.stop('SIGKILL');
    await ana.is('offline');
    balancer.port = one.port;
    expect((await ana.is('live')).seat.prompts).toEqual([prompt]);
    await ana.must({ type: 'answer', prompt: prompt!.id, option: prompt!.fallback });
    await until(() => gm.seat.prompts.length === 0);
  });

  test('a commit whose notice is lost is found, and a database that goes away is waited for', async () => {
    const { url, one, gm, ana } = await twoNodes();
    const admin = new Client(url);
    await admin.connect();
    await admin.query(
      "select pg_terminate_backend(pid) from pg_stat_activity where query like 'LISTEN%'",
    );
    await admin.end();
    await gm.say('Unannounced');
    await until(() => ana.lines.includes('GM: Unannounced'));

    postgres.stop();
    expect(await ana.send({ type: 'say', text: 'Lost' })).toMatchObject({
      code: 'unavailable',
      reason: expect.stringContaining('database'),
    });
    expect(
      await new Api(one.origin).createTable(one.hostKey, {
        name: 'Lost',
        rules: 'x-dice',
      }),
    ).toMatchObject({ status: 503, reason: expect.stringContaining('database') });
    expect(await new Api(one.origin).summary(gm.pass)).toMatchObject({ status: 503 });
    postgres.start();
    await ana.say('Back');
    await until(() => gm.lines.includes('Ana: Back'));
    expect(gm.lines).not.toContain('Ana: Lost');
    expect([await one.stop(), one.log.includes(new URL(url).password)]).toEqual([0, false]);
  });
});
