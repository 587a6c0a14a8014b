import { PrepApi } from '@dodeca/client';
import { seededDice } from '@dodeca/dice';
import { taggedEnvironment } from '@dodeca/engine/testing';
import { type Command, plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { until } from '../testing/visitor.ts';

/** One evening, with or without the GM's secrets. Ids, dice and clock are fixed for each step. */
async function evening(withSecrets: boolean) {
  const host = new Host();
  const fix = (tag: string) =>
    Object.assign(host.env, taggedEnvironment(tag, seededDice(tag.length)));
  fix('start');
  const { gm, ana, ben, spectator, settled, hurt } = await gathering(host);
  let [steps, secrets] = [0, 0];
  const openly = async (command: Command, by = gm) => {
    fix(`open${steps++}`);
    // The result of a blind roll is a secret too, even from its roller.
    if (command.type === 'say' && command.text.startsWith('/blind'))
      host.env.dice = () => (withSecrets ? 20 : 1);
    await by.must(command);
    await settled();
  };
  const secretly = async (command: () => Command, by = gm) => {
    fix(`secret${secrets++}`);
    if (withSecrets) await by.must(command());
  };
  const next = (): Command => ({ type: 'next', step: gm.desk.step });
  const order = (name: string, rest: object): Command => ({
    type: 'plan',
    round: 1,
    creatures: [gm.id(name)],
    ...rest,
  });

  await secretly(() => ({ type: 'place', monster: 'goblin', count: 2, hidden: true }));
  await secretly(() => ({ type: 'place', monster: 'bone-archer', count: 1, hidden: true }));
  await openly({ type: 'place', monster: 'goblin', count: 2 });
  await secretly(() => ({ type: 'move', creature: gm.id('Goblin A'), to: [9, 9] }));
  if (withSecrets) gm.drag({ creature: gm.id('Goblin A'), at: [9.5, 9] });
  fix('cy');
  const cy = await (await host.join(gm, 'Cy')).is('live');
  await secretly(() => ({ type: 'say', text: '/w Cy the ghoul is your uncle' }));
  await secretly(() => ({ type: 'say', text: '/w GM I pocket the gem' }), cy);
  await secretly(() => ({ type: 'say', text: '/blindroll 1d20' }), cy);
  await secretly(() => ({ type: 'say', text: '/gmroll 3d6 the gem' }));
  await openly({ type: 'say', text: 'Is there a gem? [[1d6]]' }, ana);
  await secretly(() => ({
    type: 'write-handout',
    handout: 'plot',
    title: 'The gem',
    text: 'It is cursed',
  }));
  await secretly(() => ({ type: 'show-handout', handout: 'plot', to: [cy.seat.id] }));
  await secretly(
    () => ({ type: 'write-handout', handout: 'diary', title: 'Diary', text: 'A gem!' }),
    cy,
  );
  await openly({ type: 'write-handout', handout: 'sign', title: 'A sign', text: 'Keep out' });
  await openly({ type: 'show-handout', handout: 'sign', to: 'everyone' });
  const page = (handout: string, title: string, text: string, folder = 'Gems'): Command => ({
    type: 'write-handout',
    ...{ handout, title, text, folder },
  });
  const notice = (aside = '') =>
    `See [[A sign]].${aside} Beware of [[The gem|stones]].![[The gem]]`;
  await openly(page('notice', 'Notice', notice(), withSecrets ? 'Gems' : ''));
  await openly({ type: 'show-handout', handout: 'notice', to: 'everyone' });
  await secretly(() =>
    page('notice', 'Notice', notice(' %%[[Notice]] hides a gem ![](picture:a)%%')),
  );
  const lurker = withSecrets ? `[a shadow](creature:${gm.id('Goblin A')})` : 'a shadow';
  await openly(page('sighting', 'Sighting', `Look, ${lurker}`));
  await openly({ type: 'show-handout', handout: 'sighting', to: 'everyone' });
  await secretly(() => page('links', 'Gem lore', '[[A sign]] [[Notice]]'));
  await secretly(() => ({ type: 'file-page', page: 'plot', title: 'The cursed gem' }));
  await secretly(() => ({ type: 'move-folder', from: 'Gems', to: 'Plots/Gems' }));
  await secretly(() => ({ type: 'pin-page', page: 'sign', to: { kind: 'monster', id: 'ghoul' } }));
  await secretly(() => ({ type: 'remove-handout', handout: 'links' }));
  const typed = (page: string, version: number, ...changes): Command => ({
    type: 'type-in-page',
    ...{ page, version, changes, batch: `${page}${version}` },
  });
  await openly(page('annals', 'Annals', withSecrets ? '%%A gem%% Day 1' : 'Day 1'));
  await openly({ type: 'show-handout', handout: 'annals', to: 'everyone' });
  await openly({ type: 'share-page', page: 'annals', on: true });
  await openly(typed('annals', 1, 5, [0, ': [[The cursed gem]]?']), ana);
  await secretly(() => ({ type: 'file-page', page: 'plot', title: 'The gem of doom' }));
  await secretly(() => ({ type: 'write-margin', page: 'annals', text: 'She knows of the gem' }));
  await openly({ type: 'keep-typing', page: 'annals' }, ben);
  await secretly(() => ({ type: 'share-page', page: 'plot', on: true }));
  await secretly(() => typed('plot', 1, 12, [0, ', my gem']), cy);
  if (withSecrets) cy.caret({ page: 'plot', version: 2, at: 0 });
  await secretly(() => ({ type: 'keep-typing', page: 'plot' }), cy);
  const road = (aside: string) =>
    `| d2 | Meeting |\n|-|-|\n| 1-2 | 1d6 [[The gem|pedlars]]${aside} |`;
  await openly(
    withSecrets
      ? page('road', 'Ambush', road(' %%and 2d4 goblins%%'))
      : page('road', 'Road', road('')),
  );
  await secretly(() => ({ type: 'roll-on-table', page: 'road', table: 0, secretly: true }));
  await secretly(() => ({ type: 'show-handout', handout: 'road', to: [cy.seat.id] }));
  await secretly(() => ({ type: 'roll-on-table', page: 'road', table: 0, secretly: true }), cy);
  await openly({ type: 'roll-on-table', page: 'road', table: 0 });
  await secretly(() => ({
    type: 'place-found-treasure',
    ...{ entry: 'any', treasure: [{ id: 'gp', count: 9 }], hidden: true },
  }));
  const keeper = () => ({ keeper: gm.id('Goblin A') });
  await secretly(() => ({
    type: 'rules',
    command: { type: 'add-shop', name: 'Gem dealer', with: 'everything', ...keeper() },
  }));
  await openly({ type: 'rules', command: { type: 'set-shop', open: true } });
  await secretly(() => ({ type: 'rules', command: { type: 'set-shop', ...keeper() } }));
  await openly({ type: 'say', text: '/blindroll 1d20' }, ana);
  await openly({ type: 'start-fight' });
  await secretly(() => ({
    type: 'rules',
    command: { type: 'set-number', creature: gm.id('Goblin 4'), number: 'strength', value: 9 },
  }));
  await secretly(() => order('Goblin A', { action: 'other', words: 'bars the door' }));
  await secretly(() => order('Goblin 5', { targets: [gm.id('Wren')] }));
  await secretly(() => order('Goblin 5', { action: 'wait' }));
  await secretly(() => ({
    type: 'rules',
    command: {
      type: 'set-number',
      creature: gm.id('Bone Archer'),
      number: 'dexterity',
      value: 0,
    },
  }));
  await secretly(() => order('Bone Archer', { targets: [gm.id('Wren')] }));
  await openly(order('Wren', { targets: [gm.id('Goblin 1')] }), ana);
  await openly(order('Brogg', { targets: [gm.id('Goblin 2')] }), ben);
  await openly(next());
  await secretly(next);
  await secretly(() => ({ type: 'undo', action: gm.desk.undo!.action }));
  await secretly(() => ({ type: 'redo', action: gm.desk.redo!.action }));
  await secretly(next);
  await secretly(() => ({ type: 'renew-links', links: ['recovery'] }));
  await openly(next());
  await openly(next());
  await secretly(() => ({ type: 'copy-scene', scene: gm.desk.partyScene }));
  const taking = { id: 'well', leave: [], own: [] };
  fix('pack');
  if (withSecrets)
    bodyOf(await new PrepApi({ api: host.api, pass: gm.pass }).take('drowned-well', taking));
  await openly({ type: 'end-fight' });
  await openly({ type: 'new-scene', name: 'Vale', size: { width: 24, height: 9 }, kind: 'region' });
  const [scene, home] = [gm.table.scene!.id, gm.desk.partyScene];
  await openly({ type: 'set-scene', scene, fog: 'sight' });
  await openly({ type: 'bring-party', scene, at: [2, 0] });
  for (const paint of ['road', 'water', 'trees', 'hills', 'house'] as const) {
    const shapes = [{ kind: 'circle', centre: [5.5, 6], radius: 2 } as const];
    await secretly(() => ({ type: 'paint', scene, paint, shapes }));
  }
  await openly({ type: 'move', creature: gm.id('Brogg'), to: [12, 0] });
  await openly({ type: 'bring-party', scene: home });
  fix('end');
  await hurt('Brogg', 2);
  await settled();

  const live = [ana, ben, spectator].map(({ frames }) => [...frames]);
  const again = await host.visit(ana.pass).is('live');
  const replies = [await host.api.summary(ana.pass), await host.api.summary(spectator.pass)];
  const pasts = [];
  for (const visitor of [ana, spectator]) {
    const { pass } = visitor;
    pasts.push([
      await visitor.search('gem'),
      await host.api.outline(pass),
      await host.api.timeline(pass, 0),
      await host.api.reel(pass, 0),
      await host.api.reel(pass, 12),
      await host.api.recap(pass),
      await host.api.ledger(pass, gm.id('Brogg'), 'hp'),
      await host.api.ledger(pass, gm.id('Goblin 4'), 'hp'),
      await host.read(pass, 'handouts/sign'),
      await host.read(pass, 'journal'),
      ...(await Promise.all(
        ['gem', 'sign', 'stones', 'hides', 'cursed', 'a'].map((words) =>
          host.read(pass, `journal/search?q=${words}`),
        ),
      )),
      await host.read(pass, 'handouts/notice'),
      await host.read(pass, 'handouts/sighting'),
      await host.read(pass, 'attachment?name=gem.png'),
      await host.read(pass, 'handouts/notice/context'),
      await host.read(pass, 'handouts/sign/context'),
      await host.read(pass, 'handouts/plot/context'),
      await host.read(pass, 'handouts/plot'),
      await host.read(pass, 'handouts/diary'),
      await host.read(pass, 'handouts/plot/live'),
      ...(await Promise.all(
        ['', '/live', '/live?since=1', '/context', '/margin'].map((part) =>
          host.read(pass, `handouts/annals${part}`),
        ),
      )),
      await host.api.text(pass, 'handouts/plot', 12),
      await host.read(pass, 'log.md'),
      await host.read(pass, 'file'),
    ]);
  }
  return { gm, sent: JSON.stringify([live, again.frames[0], replies, pasts], null, 1) };
}

test('promise 4: players and spectators get the same bytes, with the GM’s secrets or without', async () => {
  const [plain, sly] = [await evening(false), await evening(true)];
  expect(sly.gm.seen.feed.entries.map(({ line }) => plainText(line))).toEqual(
    expect.arrayContaining([
      'Bone Archer misses Wren',
      'Goblin A bars the door',
      'Ana (blind, for the GM) rolls 1d20: 20',
    ]),
  );
  for (const open of [
    'Axe at Goblin 2',
    'Keep out',
    'Beware of stones',
    ' pedlars',
    '"frames"',
    '### Round 1',
  ])
    expect(plain.sent).toContain(open);
  expect(plain.sent).toContain('See A sign. Beware of stones.');
  expect(sly.sent).toBe(plain.sent);
});

test('a hidden monster’s blow tells nobody its name, id, picture or weapon', async () => {
  const { host, gm, ana, spectator, settled } = await gathering();
  await gm.must({ type: 'place', monster: 'ghoul', count: 1, hidden: true });
  await gm.must({ type: 'start-fight' });
  const ghoul = gm.table.creatures[gm.id('Ghoul')]!;
  await gm.must({ type: 'plan', round: 1, creatures: [ghoul.id], targets: [gm.id('Brogg')] });
  const weapon = gm.table.fight!.combatants[ghoul.id]!.plan!.name;
  host.env.dice = (sides) => sides;
  await gm.must({ type: 'next', step: gm.desk.step });
  await settled();
  expect(ana.hp('Brogg')).toBeLessThan(20);
  expect(ana.table.fight!.phase).toBe('start');

  await host.restart(ana, spectator);
  const older = await ana.raw('feed', { before: ana.seen.feed.entries.at(-1)!.id });
  const received = JSON.stringify([
    ana.frames,
    spectator.frames,
    older,
    await host.api.summary(ana.pass),
  ]);
  expect(received).toContain('unseen');
  for (const secret of ['Ghoul', 'ghoul', ghoul.id, ghoul.art, weapon]) {
    expect(received).not.toContain(secret);
  }
});

test('a spectator gets the party’s view and no seat, and neither gets a link', async () => {
  const { gm, ana, spectator } = await gathering();
  expect([spectator.table, spectator.seen.seat]).toEqual([ana.table, null]);
  for (const code of Object.values(gm.desk.links)) {
    expect([...ana.frames, ...spectator.frames].join()).not.toContain(code);
  }
});

test('a drag is shown live to the others, but only for a token that the sender runs', async () => {
  const { gm, ana, ben, spectator, settled } = await gathering();
  ben.drag({ creature: gm.id('Wren'), at: [1, 1] });
  await ben.caughtUp();
  const drag = { creature: gm.id('Wren'), at: [2.5, 3] } as const;
  // Drags may be dropped, so a real one sends many.
  await until(() => {
    ana.drag(drag);
    return gm.drags.length > 0 && spectator.drags.length > 0;
  });
  await settled();
  expect([gm.drags[0], spectator.drags[0], ana.drags]).toEqual([drag, drag, []]);
});
