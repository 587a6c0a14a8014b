import { crazyDungeon } from '@dodeca/crazy-dungeon';
import { TestTable } from '@dodeca/engine/testing';
import {
  type Door,
  type DoorKind,
  layoutOf,
  type Plan,
  type Point,
  rectangle,
  type Segment,
} from '@dodeca/maps';
import { xDice } from '@dodeca/x-dice';
import { describe, expect, test } from 'vitest';

const WALL: Segment = [8, 2, 8, 9];
const DOORWAY: Segment = [8, 5, 8, 6];
const PICTURE = {
  id: 'art',
  width: 240,
  height: 120,
  box: { left: 0, top: 0, right: 24, bottom: 12 },
};

const shut = (line = DOORWAY, kind: DoorKind = 'door'): Door => ({ line, kind, open: false });

/** A scene as it is stored: a hall from 2 to 18 across, with a goblin in its east. */
function stored(plan: Partial<Plan>, { picture = null, fog = 'sight', at = [6, 5] } = {}) {
  const table = new TestTable(crazyDungeon, 1);
  const ana = table.seat('Ana');
  table.do({ type: 'add-hero', hero: 'wren' }, ana);
  table.do({ type: 'set-table', farDoors: true });
  const floor = [rectangle([2, 2], [18, 9])];
  const layout = { ...layoutOf({ width: 24, height: 12, floor, water: [], ...plan }), picture };
  const [scene, { game }] = ['hall', table.state];
  const hall = { name: 'Hall', layout, fog, dark: false, explored: {}, tokens: {}, left: {} };
  table.state = { ...table.state, game: { ...game, scenes: { ...game.scenes, hall } } };
  table.do({ type: 'open-scene', scene });
  table.do({ type: 'place', monster: 'goblin', count: 1, at: [14, 5] });
  table.do({ type: 'bring-party', scene, at: at ?? undefined });
  const doors = () => Object.keys(table.view('gm').scene!.layout.doors);
  return Object.assign(table, {
    ana,
    scene,
    doors,
    seen: () => table.view('party').scene!.layout,
    seesGoblin: () => Object.keys(table.view('party').creatures).length > 1,
    walks: (to: Point) => table.try({ type: 'move', creature: table.id('Wren'), to }, ana).ok,
    swing: (open = true, seat = ana) =>
      table.do({ type: 'swing-door', scene, door: doors()[0]!, open }, seat),
  });
}

describe('a door', () => {
  test.each([
    ['on a wall', { walls: [WALL], doors: [shut()] }],
    ['a little off a wall', { walls: [[8.2, 2, 8.2, 9]], doors: [shut()] }],
    ['on a slanting wall', { walls: [[7.5, 2, 8.5, 9]], doors: [shut()] }],
    [
      'over a bend',
      {
        walls: [
          [8, 2, 8.1, 5.5],
          [8.1, 5.5, 8, 9],
        ],
        doors: [shut()],
      },
    ],
    [
      'with its twin',
      {
        walls: [
          [8, 2, 8, 5],
          [8, 6, 8, 9],
        ],
        doors: [shut(), shut([8, 6, 8, 5])],
      },
    ],
    ['in its frame', { walls: [WALL], doors: [shut([8, 4.95, 8, 6.05], 'window'), shut()] }],
    [
      'on the rock between two rooms',
      { floor: [rectangle([2, 2], [8, 9]), rectangle([9, 2], [18, 9])], doors: [shut()] },
    ],
  ])('%s lets sight and heroes through, only while it is open', (_, plan) => {
    const table = stored(plan);
    expect([table.seesGoblin(), table.walks([10, 5])]).toEqual([false, false]);
    expect([table.doors().length, Object.keys(table.seen().doors).length]).toEqual([1, 1]);
    table.swing();
    expect([table.seesGoblin(), table.walks([10, 5]), table.walks([6, 5])]).toEqual([
      true,
      true,
      true,
    ]);
    table.swing(false);
    for (const y of [2, 4, 6, 8]) {
      table.walks([7, y]);
      expect([table.seesGoblin(), table.walks([10, 5])]).toEqual([false, false]);
    }
  });

  test('cuts no more of a wall than its own width, and the wall closes when it is erased', () => {
    const table = stored({ walls: [WALL], doors: [shut([8, 2, 8, 3]), shut([8, 2, 8, 3])] });
    table.swing();
    expect(table.seesGoblin()).toBe(false);
    table.do({ type: 'erase', scene: table.scene, kind: 'doors', ids: table.doors() });
    table.walks([7, 2]);
    expect([table.doors(), table.walks([8, 2])]).toEqual([[], false]);
  });

  test('leaves the GM the pieces of its wall, and erasing one erases the wall', () => {
    const table = stored({ walls: [WALL], doors: [shut()] });
    const walls = () => table.view('gm').scene!.layout.walls;
    expect(Object.values(walls())).toEqual([
      [8, 2, 8, 5],
      [8, 6, 8, 9],
    ]);
    table.do({
      type: 'erase',
      scene: table.scene,
      kind: 'walls',
      ids: Object.keys(walls()).slice(1),
    });
    expect([walls(), table.walks([10, 2])]).toEqual([{}, true]);
  });

  test('that is put over others takes their place', () => {
    const table = stored({ walls: [WALL], doors: [shut(), shut([8, 6, 8, 7], 'locked')] });
    const value = shut([8, 5, 8, 7], 'portcullis');
    table.do({ type: 'put', scene: table.scene, fixture: { kind: 'doors', value } });
    expect(Object.values(table.seen().doors)).toEqual([value]);
  });

  test('that was left open beside its shut twin is open, and a lock on either holds', () => {
    expect(stored({ walls: [WALL], doors: [{ ...shut(), open: true }, shut()] }).seesGoblin()).toBe(
      true,
    );
    const locked = stored({ walls: [WALL], doors: [shut(), shut(DOORWAY, 'locked')] });
    expect(() => locked.swing()).toThrow('locked');
  });

  test('opens inside a frame that is wide enough for two', () => {
    const leaves = [shut([8, 4, 8, 5]), shut(), shut([8, 4, 8, 6], 'window')];
    const table = stored({
      walls: [WALL],
      doors: leaves.map((door) => ({ ...door, open: door.kind === 'door' })),
    });
    expect(table.walks([10, 5])).toBe(true);
  });

  test('that is a window lets sight through a wall, and no hero', () => {
    const table = stored({ walls: [WALL], doors: [shut(DOORWAY, 'window')] });
    expect([table.seesGoblin(), table.walks([10, 5])]).toEqual([true, false]);
  });

  test.each(['sight', 'none'])('that is secret leaves no trace in its wall, with fog %s', (fog) => {
    const [plain, secret] = [[], [shut(DOORWAY, 'secret')]].map((doors) => {
      const table = stored({ walls: [WALL], doors }, { fog });
      table.do({ type: 'move', creature: table.id('Wren'), to: [10, 5] });
      return table;
    });
    expect(secret!.seen()).toEqual(plain!.seen());
    secret!.swing(true, secret!.gm);
    expect(secret!.walks([6, 5])).toBe(true);
  });
});

test.each([
  ['line', [0, 4], [22, 4]],
  ['line', [-3, 4], [30, 4]],
  ['box', [0, 3], [22, 11]],
  ['ring', [10, 11], [10, 15]],
])('the GM’s %s from %j to %j reaches players by the room that it crosses', (form, from, to) => {
  const table = stored({});
  const draw = (points) =>
    table.do({ type: 'draw', scene: table.scene, drawing: { form, points, ink: 'red' } });
  draw([
    [22, 1],
    [23, 2],
  ]);
  draw([from, to]);
  expect(Object.values(table.seen().drawings)).toMatchObject([{ points: [from, to] }]);
});

test('a long flight of stairs and a wide door show by any part that is explored', () => {
  const table = stored(
    { doors: [shut([2, 3, 18, 3])], stairs: [{ line: [2, 3.5, 18, 3.5], width: 1 }] },
    { fog: 'hand' },
  );
  const outline = [
    [6, 3],
    [7, 3],
    [7, 4],
    [6, 4],
  ];
  table.do({ type: 'set-fog', scene: table.scene, revealed: true, area: { outline } });
  expect([table.seen().doors, table.seen().stairs].flatMap(Object.keys)).toHaveLength(2);
});

test('the GM is told of the foes that the party sees, whichever scene is open', () => {
  const table = stored({ walls: [WALL], doors: [shut()] });
  const foes = () => table.seatView(table.gm)!.gm!.partyFoes;
  table.do({ type: 'generate-scene', name: 'Deep', seed: 'x', size: 'small', stocked: true });
  expect(foes()).toBe('out-of-sight');
  table.do({ type: 'move', creature: table.id('Wren'), to: [10, 5] });
  expect(foes()).toBe('in-sight');
});

describe('a token of two cells', () => {
  const isOnCorner = (at: Point) => at.every((value) => value % 1 === 0.5);

  test('is copied onto the grid, clear of the first and of the walls', () => {
    const table = stored({});
    const goblin = table.id('Goblin');
    table.do({ type: 'resize', creatures: [goblin], size: 2 });
    for (let copy = 0; copy < 6; copy++) table.do({ type: 'copy', creatures: [goblin] });
    const { [table.id('Wren')]: _, ...places } = table.view('gm').tokens;
    const cells = Object.values(places).flatMap(([x, y]) =>
      [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => [x + dx, y + dy] as const)),
    );
    expect(Object.values(places).every(isOnCorner)).toBe(true);
    expect(new Set(cells.map(String)).size).toBe(28);
    expect(cells.every(([x, y]) => x >= 2 && x < 18 && y >= 2 && y < 9)).toBe(true);
  });

  test('stays on it at the map’s edge, when the map shrinks, and when the party travels', () => {
    const table = stored({});
    const [creature, { scene }] = [table.id('Wren'), table];
    for (const command of [
      [
        { type: 'move', creature, to: [23, 11] },
        { type: 'resize', creatures: [creature], size: 2 },
      ],
      [{ type: 'set-scene', scene, size: { width: 20, height: 10 } }],
      [{ type: 'bring-party', scene, at: [4, 4] }],
    ]) {
      for (const each of command) table.do(each);
      expect(isOnCorner(table.view('gm').tokens[creature]!)).toBe(true);
    }
  });
});

test('a brazier and its light come, go and are undone as one', () => {
  const table = stored({});
  const { scene } = table;
  const counts = () =>
    [table.seen().props, table.seen().lights].map((all) => Object.keys(all).length);
  table.do({
    type: 'put',
    scene,
    fixture: { kind: 'props', value: { kind: 'brazier', at: [4.5, 4.5] } },
  });
  const action = table.lastAction;
  expect(counts()).toEqual([1, 1]);
  table.do({ type: 'undo', action });
  expect(counts()).toEqual([0, 0]);
  table.do({ type: 'redo', action });
  table.do({ type: 'erase', scene, kind: 'props', ids: Object.keys(table.seen().props) });
  expect(counts()).toEqual([0, 0]);
});

describe('a picture that was stored', () => {
  test('with no fog, and never visited, is held back when the party comes', () => {
    const table = stored({}, { picture: PICTURE, fog: 'none' });
    expect([table.seen().picture, table.seesGoblin()]).toEqual([null, false]);
    table.do({ type: 'set-scene', scene: table.scene, fog: 'none' });
    expect([table.seen().picture?.id, table.seesGoblin()]).toEqual(['art', true]);
  });

  test('with its flag shut out of every room lets the party in', () => {
    const walls = [
      [12, 2, 20, 2],
      [20, 2, 20, 9],
      [20, 9, 12, 9],
      [12, 9, 12, 2],
      [16, 2, 16, 9],
    ];
    const table = stored(
      { floor: [], walls, doors: [shut([16, 5, 16, 6])] },
      { picture: PICTURE, at: null },
    );
    const [x, y] = table.view('gm').tokens[table.id('Wren')]!;
    expect(x >= 12 && x < 20 && y >= 2 && y < 9).toBe(true);
  });
});

test.each([
  [crazyDungeon, 'Bone King'],
  [xDice, 'Orc Chieftain'],
])('a generated dungeon has its one leader once (%#)', (rules, name) => {
  const counts = ['vggxiz7y', 'a', 'b', 'c'].map((seed) => {
    const table = new TestTable(rules, 1);
    table.do({ type: 'generate-scene', name: 'Deep', seed, size: 'medium', stocked: true });
    return Object.values(table.state.game.creatures).filter((each) => each.name.startsWith(name))
      .length;
  });
  expect(Math.max(...counts)).toBe(1);
});
