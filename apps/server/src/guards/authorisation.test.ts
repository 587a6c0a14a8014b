import { newId } from '@dodeca/client';
import { seededDice } from '@dodeca/dice';
import type { Refused } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { gathering, Host } from '../testing/host.ts';
import { routesOf } from '../testing/routes.ts';
import { commandKinds } from '../testing/samples.ts';
import type { Visitor } from '../testing/visitor.ts';
/** All that a player may send without running the creature that it names. Whatever is not here must be refused. */
const ANY_SEAT = [
  ...[
    'add-hero',
    'take-hero',
    'swing-door',
    'draw',
    'erase',
    'say',
    'roll',
    'save-rolls',
    'forget-roll',
    'restore-roll',
    'use-real-dice',
  ],
  ...['pair-device', 'answer-claim', 'sign-out', 'turn-to'],
  ...['write-handout', 'show-handout', 'remove-handout', 'answer', 'take-back'],
  ...['show-folder', 'file-page', 'move-folder', 'bin-pages', 'restore-version', 'pin-page'],
  ...['make-party-page', 'share-page', 'type-in-page', 'keep-typing'],
  'roll-on-table',
  ...['*roll-abilities', '*build-hero', '*surprise-hero', '*load-hero', '*split-gold'],
  '*new-hero',
];

test.each(RULE_SETS)('every command of $name, sent as every role', async (rules) => {
  const host = await new Host().start();
  const gm = await host.openTable(rules.id);
  const [ana, ben, gone] = [
    await host.join(gm, 'Ana'),
    await host.join(gm, 'Ben'),
    await host.join(gm, 'Gone'),
  ];
  await ben.must({ type: 'add-hero', hero: rules.heroes[0]!.id });
  await gm.must({ type: 'remove-seat', seat: (await gone.is('live')).seat.id });
  await gm.must({ type: 'set-knocking', on: true });
  const outsiders = [
    await host.watch(gm),
    await (await host.join(gm, 'Jo')).is('knocking'),
    await host.visit({ ...gm.pass, as: ben.seat.id }).is('live'),
  ];
  expect((await gone.is('ended')).socket.connected).toBe(false);

  const roll = seededDice(1);
  const bens = Object.keys(ben.seat.controls);
  const commands = commandKinds(rules).map(({ name, sample }) => ({
    name,
    command: sample(roll, bens),
  }));
  expect(
    commands.filter(({ command }) => !command).map(({ name }) => name),
    'commands that need a sample',
  ).toEqual([]);
  const forbidden = async (visitor: Visitor, names = commands) => {
    const answers = await Promise.all(
      names.map(({ command }) => visitor.raw('command', { id: newId(), command })),
    );
    return names
      .filter((_, index) => (answers[index] as Refused).code === 'forbidden')
      .map(({ name }) => name);
  };
  const closed = commands.filter(({ name }) => !ANY_SEAT.includes(name));
  const head = () => host.store.heads([gm.pass.table]);
  const before = await head();

  for (const outsider of outsiders)
    expect(await forbidden(outsider)).toEqual(commands.map(({ name }) => name));
  expect(await forbidden(ana, closed)).toEqual(closed.map(({ name }) => name));
  expect(await head()).toEqual(before);
  expect(await forbidden(gm)).toEqual([]);
});

test('every route of a table refuses a stranger, and those of the GM refuse all others', async () => {
  const { host, gm, ana, spectator } = await gathering();
  const GM_ONLY = [
    'POST commands',
    'POST rehearsals',
    'POST maps',
    'POST tracks',
    'POST markdown',
    ...['maps', 'markdown', 'tracks', 'commands'].flatMap((kind) => [
      `PUT ${kind}/pieces`,
      `DELETE ${kind}/pieces`,
    ]),
    ...['GET prep', 'POST prep/plans', 'POST prep/file', 'POST packs', 'PUT packs/pieces'],
    ...['DELETE packs/pieces', 'GET packs/:pack', 'DELETE packs/:pack', 'POST packs/:pack/takings'],
    'POST rewinds',
    'GET file',
    'POST copies',
    'DELETE ',
  ];
  const routes = routesOf(host).filter(({ path }) => path.startsWith('/tables/:table'));
  expect(routes.length).toBeGreaterThan(20);
  for (const { method, path } of routes) {
    const status = async (key: string) => {
      const address = `${host.origin}/api${path.replace(':table', gm.pass.table).replace(/:\w+/g, '0-0-0')}`;
      const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
      return (
        await fetch(address, {
          method,
          headers,
          body: method === 'POST' ? '{"name":"Eve"}' : undefined,
        })
      ).status;
    };
    const name = `${method} ${path.slice('/tables/:table/'.length)}`;
    const keys = GM_ONLY.includes(name)
      ? ['', 'guess', ana.pass.key, spectator.pass.key]
      : ['', 'guess'];
    for (const key of keys) expect(await status(key), name).toBe(403);
  }
});
