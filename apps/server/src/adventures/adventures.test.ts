import { FIRST_SHOP } from '@dodeca/adventuring/public';
import { decide, entriesOf, openTable, pageIn, Rehearsal, stageTable } from '@dodeca/engine';
import { Directory, linksIn } from '@dodeca/journal';
import { canWalk, cellAt, isOnFloor } from '@dodeca/maps';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { realEnvironment } from '../secrets.ts';
import { bodyOf, Host } from '../testing/host.ts';
import { ADVENTURES } from './adventures.ts';
import { withAdventure } from './starting.ts';

const RUNS = Number(process.env.ODDS_RUNS ?? 100);

function laidOut(id) {
  const adventure = ADVENTURES.find((each) => each.id === id);
  const rules = RULE_SETS.find((each) => each.id === adventure.rules);
  // Monsters that roll their hit points get middling ones.
  const env = { ...realEnvironment, dice: (sides) => Math.ceil((sides + 1) / 2) };
  return {
    rules,
    ...withAdventure(rules, openTable(rules, 'Test', { keyHash: 'hash' }, env), adventure, env),
  };
}

describe.each(ADVENTURES)('$name', ({ id, chapters }) => {
  const { state, feed, texts } = laidOut(id);

  test('opens with four heroes, no foe in sight, and nothing to undo', () => {
    const shown = Object.values(state.game.creatures).filter(
      ({ hidden, side }) => !hidden && side !== 'neutral',
    );
    expect(shown.map(({ side }) => side)).toEqual(Array(4).fill('party'));
    expect(Object.values(state.game.scenes).map(({ name }) => name)).toEqual(
      chapters.map(({ name }) => name),
    );
    expect([state.history.done, feed.party]).toEqual([[], []]);
  });

  test('every link in its pages leads somewhere', () => {
    const pages = entriesOf(state.room.pages);
    const directory = new Directory(pages);
    const ids = JSON.stringify([state.game, FIRST_SHOP]);
    for (const [, { revision, folder, title }] of pages) {
      const text = texts.get(revision);
      const lost = linksIn(text).filter(({ kind, target }) =>
        kind === 'file'
          ? !directory.find(target, folder)
          : kind === 'address' && !ids.includes(`"${target.split(':')[1]}"`),
      );
      expect(lost, title).toEqual([]);
    }
  });

  test('every note and monster can be walked to once the doors are open', () => {
    for (const { layout, tokens } of Object.values(state.game.scenes)) {
      const doors = Object.entries(layout.doors).map(([id, door]) => [id, { ...door, open: true }]);
      const open = { ...layout, doors: Object.fromEntries(doors) };
      const middle = ([x, y]) => [x + 0.5, y + 0.5];
      const places = [
        ...Object.values(layout.notes).map(({ at }) => at),
        ...Object.values(tokens).map(middle),
      ];
      const cutOff = places.filter(
        (at) =>
          !isOnFloor(layout, at) || !canWalk(open, middle(layout.starts.party), at, () => true),
      );
      expect(cutOff).toEqual([]);
    }
  });
});

test.each([
  ['bone-king', '7. The Toll Bridge', 3, 'easy'],
  ['bone-king', '1. The Toll Hall', 6, 'easy'],
  ['bone-king', '6. The Guardroom', 4, 'easy'],
  ['bone-king', '9. The Hall of the Bone King', 4, 'hard'],
  ['bone-king', '12. The Filing Room', 4, 'easy'],
  ['bone-king', '13. Lost Property', 1, 'easy'],
  ['bone-king', '16. The Audit', 2, 'perilous'],
  ['drowned-well', '2. The Counting Room', 7, 'easy'],
  ['drowned-well', '4. The Spring', 4, 'hard'],
])('%s, %s: its %i monsters are %s for rested heroes', (id, room, count, rating) => {
  const { rules, state } = laidOut(id);
  const [{ scene, at }] = Object.entries(state.game.scenes).flatMap(([scene, { layout }]) =>
    Object.values(layout.notes).flatMap(({ page, at }) =>
      pageIn(state.room.pages, page).title === room ? { scene, at } : [],
    ),
  );
  const arrived = decide(
    rules,
    state,
    null,
    { type: 'bring-party', scene, at: cellAt(at) },
    realEnvironment,
  );
  const staging = stageTable(rules, arrived.state);
  expect(staging.cast).toHaveLength(4 + count);

  const rehearsal = new Rehearsal(rules, staging, 1);
  for (let run = 0; run < RUNS; run++) rehearsal.run();
  const [wins, withNobodyDown] = [rehearsal.tally.wins, rehearsal.tally.cleanWins].map(
    ({ party }) => party / RUNS,
  );
  expect(wins).toBeGreaterThan({ easy: 0.98, hard: 0.8, perilous: 0.5 }[rating]);
  if (rating === 'easy') expect(withNobodyDown).toBeGreaterThan(0.85);
  else expect(withNobodyDown).toBeLessThan(0.65);
});

test('an adventure is started over HTTP, keeps its secrets, and travels as a file', async () => {
  const host = await new Host().start();
  const start = (rules) =>
    host.api.createTable(host.server.hostKey, { name: 'Night', rules, adventure: 'bone-king' });
  expect(await start('x-dice')).toMatchObject({
    status: 400,
    reason: 'X-Dice has no adventure called "bone-king".',
  });

  const gm = await host.visit(bodyOf(await start('crazy-dungeon'))).is('live');
  const spectator = await host.watch(gm);
  const replay = JSON.stringify(bodyOf(await host.api.reel(spectator.pass, 0)));
  expect(spectator.frames.join() + replay).not.toMatch(/Osric|Grist|Stores|Pim|Tonic|The Crypt/);

  const file = bodyOf(await host.api.download(gm.pass, 'file'));
  const { table, key } = bodyOf(await host.api.importTable(host.server.hostKey, file));
  expect((await host.visit({ table, key }).is('live')).table).toEqual(gm.table);
});
