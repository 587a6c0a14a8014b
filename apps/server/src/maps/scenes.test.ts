import { crazyDungeon } from '@dodeca/crazy-dungeon';
import { fold, EMPTY_TABLE, tableViewer } from '@dodeca/engine';
import { TestTable } from '@dodeca/engine/testing';
import {
  barriersOf,
  cellCentre,
  isOnFloor,
  seededBy,
  nearestClearCell,
  rectangle,
  type DoorKind,
  type Point,
  unpackLayout,
} from '@dodeca/maps';
import { describe, expect, test } from 'vitest';
import { NEW_SCENE, twoRooms } from '../testing/two-rooms.ts';

function seated() {
  const table = new TestTable(crazyDungeon, 1);
  const ana = table.seat('Ana');
  table.do({ type: 'add-hero', hero: 'wren' }, ana);
  const scene = () => table.view('gm').scene!.id;
  const seen = () => table.view('party').scene!;
  return Object.assign(table, {
    ana,
    scene,
    seen,
    foes: () =>
      Object.values(table.view('party').creatures).flatMap(({ side, name }) =>
        side === 'foes' ? name : [],
      ),
    walk: (to: Point, seat = ana) =>
      table.try({ type: 'move', creature: table.id('Wren'), to }, seat),
    swing: (open = true, seat = ana) =>
      table.try(
        {
          type: 'swing-door',
          scene: scene(),
          door: Object.keys(table.view('gm').scene!.layout.doors)[0]!,
          open,
        },
        seat,
      ),
    knows: (at: Point) => isOnFloor(unpackLayout(seen().layout), at),
  });
}

function crypt(kind: DoorKind | null = 'door') {
  const table = seated();
  table.do({ type: 'set-table', farDoors: true });
  table.do(NEW_SCENE);
  for (const command of twoRooms(table.scene(), kind)) table.do(command);
  return table;
}

describe('scenes', () => {
  test('are prepared unseen, and the party finds its places again on coming back', () => {
    const table = seated();
    const hall = table.scene();
    table.walk([11, 7]);
    const before = [table.view('party'), table.feed.party.length];
    table.do({ type: 'generate-scene', name: 'Deep', seed: 'x', size: 'small', stocked: true });
    expect([table.view('party'), table.feed.party.length]).toEqual(before);
    expect(Object.keys(table.view('gm').tokens).length).toBeGreaterThan(2);

    table.do({ type: 'bring-party', scene: table.scene() });
    expect(table.seen().name).toBe('Deep');
    table.do({ type: 'bring-party', scene: hall });
    expect(table.view('party')).toEqual(before[0]);
  });

  test('a deleted one comes back with its monsters, and the party’s cannot be deleted', () => {
    const table = crypt();
    const [hall, own] = Object.keys(table.state.game.scenes);
    expect(table.try({ type: 'delete-scene', scene: own! })).toMatchObject({ ok: false });
    table.do({ type: 'bring-party', scene: hall! });
    const { game } = table.state;
    table.do({ type: 'delete-scene', scene: own! });
    expect(Object.keys(table.state.game.creatures)).toHaveLength(1);
    table.do({ type: 'undo', action: table.lastAction });
    expect(table.state.game).toEqual(game);
  });

  test('a player can touch no scene but the party’s', () => {
    const table = seated();
    table.do(NEW_SCENE);
    const drawing = { form: 'label', points: [[1, 1]], ink: 'red', text: 'Hi' };
    const answers = [table.scene(), 'never-made'].map((scene) =>
      table.try({ type: 'draw', scene, drawing }, table.ana),
    );
    expect(answers[0]).toMatchObject({ ok: false });
    expect(answers[0]).toEqual(answers[1]);
  });
});

describe('line of sight', () => {
  test('a shut door keeps back the room, the chest and the monster; what was seen is remembered', () => {
    const table = crypt();
    const known = () => [
      table.knows([14.5, 5.5]),
      Object.keys(table.seen().layout.props).length,
      table.foes(),
    ];
    expect(known()).toEqual([false, 0, []]);
    table.swing();
    expect(known()).toEqual([true, 1, ['Goblin']]);
    table.swing(false);
    expect(known()).toEqual([true, 1, []]);
    expect(JSON.stringify(table.view('party'))).not.toContain('flagstone');
  });

  test.each([
    ['locked', 'door', 'is locked', []],
    ['barred', 'door', 'is barred', []],
    ['window', 'window', 'does not open', ['Goblin']],
    ['portcullis', 'portcullis', 'does not move', ['Goblin']],
    ['secret', undefined, 'no such door', []],
  ])('a player at a %s one', (kind, looksLike, reason, foes) => {
    const table = crypt(kind);
    expect(Object.values(table.seen().layout.doors)[0]?.kind).toBe(looksLike);
    expect(table.swing()).toMatchObject({ reason: expect.stringContaining(reason) });
    expect([table.foes(), table.walk([9, 5]).ok]).toEqual([foes, false]);
    table.swing(true, table.gm);
    expect(table.walk([9, 5]).ok).toBe(true);
  });

  test('a secret door looks exactly like a wall, and like solid rock', () => {
    const rock = crypt(null);
    rock.do({
      type: 'paint',
      scene: rock.scene(),
      paint: 'rock',
      shapes: [rectangle([7.99, 5], [12, 6])],
    });
    rock.do({
      type: 'paint',
      scene: rock.scene(),
      paint: 'floor',
      shapes: [rectangle([2, 2], [8, 9])],
    });
    expect(crypt('secret').seen()).toEqual(crypt(null).seen());
    expect(crypt('secret').seen()).toEqual(rock.seen());
  });

  test('walls stop players, who can walk round corners, and do not stop the GM', () => {
    const table = crypt();
    expect([table.walk([14, 3]).ok, table.walk([0, 0]).ok, table.walk([2, 2]).ok]).toEqual([
      false,
      false,
      true,
    ]);
    table.swing();
    table.walk([7, 5]);
    table.walk([2, 8]);
    expect([table.walk([13, 5]).ok, table.walk([0, 0], table.gm).ok]).toEqual([true, true]);
  });

  test('in the dark the party sees by a torch lit on a sheet, and by the map’s lights', () => {
    const table = crypt();
    const [scene, creature] = [table.scene(), table.id('Wren')];
    table.do({ type: 'set-scene', scene, dark: true });
    table.walk([7, 5]);
    table.swing();
    table.walk([9, 5]);
    expect(table.foes()).toEqual([]);

    table.do({
      type: 'put',
      scene,
      fixture: { kind: 'lights', value: { at: [15, 5], radius: 2, color: '#ffffff', flame: true } },
    });
    expect(table.foes()).toEqual(['Goblin']);
    table.do({ type: 'undo', action: table.lastAction });
    expect(table.foes()).toEqual([]);

    for (const item of ['torch', 'flint-and-steel'])
      table.do({
        type: 'rules',
        command: { type: 'put-item', place: { creature }, item, count: 1 },
      });
    table.do(
      { type: 'rules', command: { type: 'do-chore', creature, stack: 'torch', chore: 'light' } },
      table.ana,
    );
    expect(table.foes()).toEqual(['Goblin']);
  });

  test('a fight takes in only those in sight, and the rest join as they are seen', () => {
    const table = crypt();
    table.do({ type: 'start-fight' });
    const fighting = () => Object.keys(table.view('gm').fight!.combatants).length;
    expect(fighting()).toBe(1);
    table.swing();
    expect(fighting()).toBe(2);
  });

  test('a monster that the GM hides stays hidden in plain sight', () => {
    const table = crypt();
    const creatures = [table.id('Goblin')];
    table.do({ type: 'hide', creatures, on: true });
    table.do({ type: 'start-fight' });
    table.swing();
    expect(table.foes()).toEqual([]);
    table.do({ type: 'hide', creatures, on: false });
    expect(table.foes()).toEqual(['Goblin']);
    expect(table.view('party').fight!.combatants).toHaveProperty(creatures);
  });

  test('undoing a door takes back what it showed, and exploring since is no obstacle', () => {
    const table = crypt();
    const before = table.view('party');
    table.swing();
    const action = table.lastAction;
    table.do({ type: 'undo', action });
    expect(table.view('party')).toEqual(before);

    table.do({ type: 'redo', action });
    table.do({ type: 'move', creature: table.id('Wren'), to: [12, 5] });
    table.do({ type: 'undo', action });
    expect(table.knows([17.5, 8.5])).toBe(true);
  });
});

test('fog by hand lifts from a room at a click, and from a box', () => {
  const table = seated();
  table.do(NEW_SCENE);
  const scene = table.scene();
  table.do({ type: 'set-scene', scene, fog: 'hand' });
  for (const command of twoRooms(scene)) table.do(command);
  expect(unpackLayout(table.seen().layout).ground).toEqual({});

  table.do({ type: 'set-fog', scene, revealed: true, area: { room: [13, 3] } });
  expect([table.knows([17.9, 8.9]), table.knows([4, 4]), table.foes()]).toEqual([
    true,
    false,
    ['Goblin'],
  ]);
  table.do({
    type: 'set-fog',
    scene,
    revealed: false,
    area: {
      outline: [
        [13, 4],
        [16, 4],
        [16, 7],
        [13, 7],
      ],
    },
  });
  expect([table.knows([17.9, 8.9]), table.knows([14.5, 5.5]), table.foes()]).toEqual([
    true,
    false,
    [],
  ]);
});

test('tokens are copied, resized and moved together, each as one action', () => {
  const table = seated();
  table.do({ type: 'place', monster: 'goblin', count: 2 });
  const before = table.view('gm');
  const creatures = [table.id('Goblin 1'), table.id('Goblin 2')];
  table.do({ type: 'resize', creatures, size: 2 });
  const first = table.lastAction;
  table.do({ type: 'copy', creatures });
  expect(table.creature('Goblin 4').size).toBe(2);
  const moves = creatures.map((creature, index) => ({ creature, to: [10 + index, 4] }));
  expect(table.try({ type: 'move-group', moves }, table.ana)).toMatchObject({ code: 'forbidden' });
  table.do({ type: 'move-group', moves });
  expect(table.view('party').tokens[creatures[1]!]).toEqual([11, 4]);
  expect(table.state.history.done.findIndex(({ action }) => action === first)).toBe(
    table.state.history.done.length - 3,
  );
  table.do({ type: 'rewind', action: first });
  expect(table.view('gm')).toEqual(before);
});

test('players see each other’s drawings, the GM’s only on explored ground, and rub out only their own', () => {
  const table = crypt();
  const scene = table.scene();
  const label = (text: string, at: Point, seat = table.gm) =>
    table.do(
      { type: 'draw', scene, drawing: { form: 'label', points: [at], ink: 'red', text } },
      seat,
    );
  label('Near', [4, 4]);
  label('Far', [15, 4]);
  label('Guess', [15, 7], table.ana);
  const drawings = Object.entries(table.seen().layout.drawings);
  const rubbed = drawings.map(([id, { text }]) => [
    text,
    table.try({ type: 'erase', scene, kind: 'drawings', ids: [id] }, table.ana).ok,
  ]);
  expect(rubbed.sort()).toEqual([
    ['Guess', true],
    ['Near', false],
  ]);
});

test.each([1, 2, 3])(
  'a ramble through dungeon %i, with undos, shows only what rays can reach',
  (seed) => {
    const table = seated();
    const random = seededBy(String(seed));
    table.do({
      type: 'generate-scene',
      name: 'Deep',
      seed: String(seed),
      size: 'small',
      stocked: true,
    });
    const scene = table.scene();
    table.do({ type: 'bring-party', scene });
    const running = tableViewer(crazyDungeon, 'party', table.state);
    let met = 0;

    for (let step = 0; step < 60; step++) {
      const doors = Object.keys(table.view('gm').scene!.layout.doors);
      const action = table.state.history.done.slice(3).at(-random(1, 4))?.action ?? 'nothing';
      const to = nearestClearCell(table.state.game.scenes[scene]!.layout, [
        random(0, 29),
        random(0, 21),
      ])!;
      const kind = random(1, 6);
      if (kind <= 2)
        table.do({
          type: 'swing-door',
          scene,
          door: doors[random(0, doors.length - 1)]!,
          open: random(1, 3) > 1,
        });
      else if (kind === 3) table.try({ type: 'undo', action });
      else table.walk(to, table.gm);

      running.step(table.state);
      const { view } = running;
      expect(view).toEqual(table.view('party'));
      const barriers = barriersOf(table.state.game.scenes[scene]!.layout);
      const eye = cellCentre(view.tokens[table.id('Wren')]!);
      for (const at of Object.values(view.tokens))
        expect(barriers.stop('sight', eye, cellCentre(at))).toBe(false);
      expect(JSON.stringify(view.scene)).not.toMatch(/secret|locked/);
      met += table.foes().length;
    }
    expect(met).toBeGreaterThan(0);
    expect(
      table.log.reduce((state, commit) => fold(crazyDungeon, state, commit), EMPTY_TABLE),
    ).toEqual(table.state);
  },
);
