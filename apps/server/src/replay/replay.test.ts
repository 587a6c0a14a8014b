import { ReplayClient } from '@dodeca/client';
import { SPECTATORS, summariser, tableViewer, turnedTo } from '@dodeca/engine';
import { LIMITS, type Pass, plainText, sameJson, undoneActions } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { playedTable } from '../testing/played-table.ts';
import type { Visitor } from '../testing/visitor.ts';

async function playThrough(host: Host, pass: Pass) {
  const { moments } = bodyOf(await host.api.outline(pass));
  const replay = new ReplayClient(host.api, pass);
  const views: unknown[] = [];
  for (let moment = 0; moment < moments; moment++) {
    expect(await replay.seek(moment)).toBeNull();
    views.push(replay.seen.table);
  }
  return { views, last: replay.seen };
}

const changesOnly = (views: unknown[]) =>
  views.filter((view, index) => !sameJson(view, views[index - 1]));

test.each([2, 3])(
  'a replay shows everyone what they saw, and ends on its live view (%i)',
  async (seed) => {
    const host = await new Host().start();
    const { rules, decisions, kinds, tally, visitors } = await playedTable(host, seed, 220);
    const [gm, ana] = visitors;
    expect([...kinds]).toEqual(expect.arrayContaining(['rewind', 'redo', 'correct']));
    expect(tally.lacking).toEqual([]);
    const summaryOf = summariser(rules, decisions[0]!.state);
    const summaries = decisions.map(({ feed, asides, ...decision }) => {
      const heard = (reader: string) =>
        asides.flatMap(({ channel, entry }) => (channel === `heard:${reader}` ? entry : []));
      const feedOf = (id: string) => (id === 'gm' ? feed.gm : [...feed.party, ...heard(id)]);
      return summaryOf({ ...decision, at: 0, feedOf }).seen;
    });
    /** But for what happened to a group of theirs off screen, which is drawn in that group. */
    function seenBy({ seen: { seat } }: Visitor) {
      const listener = seat?.gm ? 'gm' : (seat?.id ?? SPECTATORS);
      const viewer = tableViewer(rules, listener, decisions[0]!.state);
      const views: unknown[] = [];
      let group: string | undefined;
      decisions.forEach(({ state }, index) => {
        const moment = summaries[index]![listener] ?? summaries[index]!.party;
        if (moment) group = moment.group;
        else if (group) views.pop();
        viewer.step(turnedTo(state, listener, group));
        views.push(viewer.view);
      });
      return views;
    }
    bodyOf(await host.api.rewind(gm.pass, 60));
    await ana.say('/w Ben are we back?');
    const peek = await host.visit({ ...gm.pass, as: ana.seat.id }).is('live');

    for (const visitor of [...visitors, peek]) {
      const { table, seat, feed } = (await visitor.caughtUp()).seen;
      const { views, last } = await playThrough(host, visitor.pass);
      expect([last.table, last.seat, last.feed.entries.slice(-30)]).toEqual([
        table,
        // A replay holds nothing that opens the table.
        seat && {
          ...seat,
          keys: null,
          gm: seat.gm && { ...seat.gm, links: { player: '', spectator: '', recovery: '' } },
        },
        feed.entries.slice(-30),
      ]);
      const [replayed, seen] = [changesOnly(views), changesOnly([...seenBy(visitor), table])];
      const astray = seen.findIndex((view, index) => !sameJson(view, replayed[index]));
      expect([replayed.length, replayed[astray]]).toEqual([seen.length, seen[astray]]);
    }
  },
);

test('the GM rewinds to any point, far past the reach of undo, and can redo that', async () => {
  const { host, gm, ana, everyone, settled, hurt } = await gathering();
  await hurt('Wren', 1);
  const [then, moment] = [gm.table, bodyOf(await host.api.outline(gm.pass)).moments - 1];
  await hurt('Wren', 2);
  const mistake = gm.seen.feed.entries.at(-1)!.action!;
  await Promise.all(
    Array.from({ length: LIMITS.undoSteps + 5 }, (_, n) =>
      gm.must({ type: 'move', creature: gm.id('Brogg'), to: [9 + (n % 2), 7] }),
    ),
  );
  const now = gm.table;
  expect(await host.api.rewind(ana.pass, moment)).toMatchObject({ status: 403 });
  bodyOf(await host.api.rewind(gm.pass, moment));
  await settled();
  expect([gm.table, ana.lines.at(-1), [...undoneActions(ana.seen.feed.entries)]]).toEqual([
    then,
    'The GM undoes an action',
    [mistake],
  ]);
  expect(await host.api.rewind(gm.pass, moment)).toMatchObject({
    reason: 'The game already stands as it did then.',
  });
  await host.restart(...everyone);
  await gm.must({ type: 'redo', action: gm.desk.redo!.action });
  expect([gm.table, undoneActions(gm.seen.feed.entries).size]).toEqual([now, 0]);
});

test('a rewind that is asked for twice at once counts once, and one redo takes it back', async () => {
  const { host, gm, hurt } = await gathering();
  const moment = bodyOf(await host.api.outline(gm.pass)).moments - 1;
  await hurt('Wren', 5);
  await host.restart(gm);
  const replies = await Promise.all([1, 2].map(() => host.api.rewind(gm.pass, moment)));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  await gm.caughtUp();
  await gm.must({ type: 'redo', action: gm.desk.redo!.action });
  expect([gm.hp('Wren'), undoneActions(gm.seen.feed.entries).size]).toEqual([15, 0]);
});

test('a rewind into what was undone brings it back', async () => {
  const { host, gm, settled, hurt } = await gathering();
  await hurt('Wren', 5);
  const moment = bodyOf(await host.api.outline(gm.pass)).moments - 1;
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  await hurt('Wren', 1);
  bodyOf(await host.api.rewind(gm.pass, moment));
  await settled();
  expect([gm.hp('Wren'), gm.desk.undo!.label]).toEqual([
    15,
    'The GM deals 5 damage to Wren, who has 15 HP left',
  ]);
  await gm.must({ type: 'redo', action: gm.desk.redo!.action });
  expect([gm.hp('Wren'), gm.desk.undo!.label]).toEqual([
    19,
    'The GM deals 1 damage to Wren, who has 19 HP left',
  ]);
});

async function foughtOut() {
  const all = await gathering();
  const { host, gm, hurt, settled } = all;
  const rule = (command: object) => gm.must({ type: 'rules', command });
  await gm.must({ type: 'place', monster: 'ghoul', count: 1, hidden: true });
  await gm.must({ type: 'start-fight' });
  await gm.must({
    type: 'plan',
    round: 1,
    creatures: [gm.id('Wren')],
    targets: [gm.id('Goblin 1')],
  });
  host.dice.faces = [12, 11, 1, 2, 3, 1, 1, 4];
  await gm.must({ type: 'next', step: gm.desk.step });
  await hurt('Wren', 25);
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  await settled();
  const leftAt = all.ben.seen.feed.entries.at(-1)!.id;
  await hurt('Brogg', 20);
  for (const name of ['Goblin 1', 'Goblin 2', 'Goblin 3']) await hurt(name, 9);
  await gm.must({ type: 'end-fight' });
  for (let half = 0; half < 2; half++)
    await rule({ type: 'award-half-rank', creatures: [gm.id('Wren')], feat: 'stunt' });
  return { ...all, leftAt };
}

test('a recap has fights, falls, Ranks and luck, without what was undone or unseen', async () => {
  const { host, gm, ben, leftAt } = await foughtOut();
  const recap = bodyOf(await host.api.recap(ben.pass));
  expect(recap.fights).toMatchObject([
    { foes: '3 × Goblin', outcome: 'won', rounds: [{ round: 1 }] },
  ]);
  expect([...recap.falls, ...recap.ranks].map(({ line }) => plainText(line))).toEqual([
    'Brogg falls in round 1',
    expect.stringMatching(/^Wren reaches Rank 2/),
  ]);
  expect(bodyOf(await host.api.recap(gm.pass)).fights[0]).toMatchObject({
    foes: 'Ghoul, 3 × Goblin',
    outcome: 'broken off',
  });
  const missed = bodyOf(await host.api.recap(ben.pass, leftAt));
  expect([
    missed.falls.length,
    recap.luck[0]!.dice - missed.luck[0]!.dice,
    recap.luck[0]!.total - missed.luck[0]!.total,
  ]).toEqual([1, 5, 29]);
});

test('a number’s history adds up to it, and a monster’s is the GM’s alone', async () => {
  const { host, gm, ben } = await foughtOut();
  const ledger = async ({ pass }: Visitor, name: string, count: string) =>
    bodyOf(await host.api.ledger(pass, gm.id(name), count)).lines.map(({ line, to }) => [
      plainText(line),
      to,
    ]);
  expect(await ledger(ben, 'Wren', 'item-arrow')).toEqual([
    ['At the start', 10],
    [expect.stringMatching(/^Wren hits Goblin 1/), 9],
  ]);
  expect((await ledger(ben, 'Wren', 'hp')).map(([, to]) => to)).toEqual([
    20,
    -5,
    20,
    gm.hp('Wren'),
  ]);
  expect([
    (await ledger(gm, 'Goblin 1', 'hp')).length,
    await ledger(ben, 'Goblin 1', 'hp'),
  ]).toEqual([3, []]);
});

test('once everything is opened, all can replay what the GM saw, but not each other’s whispers or the links', async () => {
  const { host, gm, ana, spectator } = await foughtOut();
  await ana.say('/w Ben between us');
  const replayed = async ({ pass }: Visitor) =>
    JSON.stringify(bodyOf(await host.api.reel(pass, 0)));
  expect(await replayed(spectator)).not.toContain('Ghoul');
  await gm.must({ type: 'open-everything', on: true });
  const [hers, theirs] = [await replayed(ana), await replayed(spectator)];
  expect(
    [hers, theirs].map((text) => [
      text.includes('Ghoul'),
      text.includes('between us'),
      text.includes(gm.desk.links.recovery),
    ]),
  ).toEqual([
    [true, true, false],
    [true, false, false],
  ]);
  expect(await host.api.outline({ ...ana.pass, as: 'spectator' })).toMatchObject({ status: 403 });
});

test('the log as Markdown has the arithmetic, and keeps users’ text as text', async () => {
  const { host, ana } = await foughtOut();
  await ana.say('<img src=x> [a](http://b) **c**');
  const text = await host.read(ana.pass, 'log.md');
  expect(text).toContain('- **Ana**: \\<img src=x\\> \\[a\\](http://b) \\*\\*c\\*\\*\n');
  expect(text).toMatch(
    /\n### Round 1\n\n- `a1` \*\*Wren\*\* hits .*\n {2}- Wren, Dexterity 4.*: 12 \(11\) \(1\) \(2\) \(3\) = 12\n/,
  );
  expect(text).toMatch(/- ~~The GM deals 25.*~~ \(undone\)/);
});

test('a recap leaves an earlier fight’s fallen out of the next, and counts no unplayed round', async () => {
  const { host, gm, ben } = await foughtOut();
  await gm.must({ type: 'place', monster: 'wolf', count: 1 });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'end-fight' });
  expect(bodyOf(await host.api.recap(ben.pass)).fights[1]).toMatchObject({
    foes: 'Wolf',
    rounds: [],
  });
});
