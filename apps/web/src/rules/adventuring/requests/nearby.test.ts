import { bareLayout } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { nearby } from './nearby.ts';

// Three rooms in a row. A shut door joins the first two.
const layout = {
  ...bareLayout({ width: 60, height: 30 }),
  walls: { a: [10, 0, 10, 5], b: [10, 6, 10, 30], c: [20, 0, 20, 30] },
  doors: { door: { line: [10, 5, 10, 6], kind: 'door', open: false } },
};

function near(heroAt, foes: object, { fog = 'none', hidden = false } = {}) {
  const all = Object.keys(foes).map((id) => ({ id, side: 'foes', hidden }));
  const table = { scene: { fog, layout }, tokens: { ...(heroAt && { hero: heroAt }), ...foes } };
  return nearby(table, all, [{ id: 'hero', side: 'party' }]).map(({ id }) => id);
}

const FOES = { facingDoor: [17, 5], inCorner: [18, 14], nextRoom: [22, 5], farOff: [50, 5] };

test('at a door, the whole of the room beyond it is nearby, and no other', () => {
  expect(near([9, 5], FOES)).toEqual(['facingDoor', 'inCorner']);
});

test('a wall keeps monsters from being nearby', () => {
  expect(near([2, 14], FOES)).toEqual([]);
});

test('a monster in the party’s sight counts at any distance', () => {
  expect(near([2, 1], { seen: [2, 28] }, { fog: 'sight' })).toEqual(['seen']);
  expect(near([2, 1], { seen: [2, 28] }, { fog: 'sight', hidden: true })).toEqual([]);
});

test('nobody in another scene is near the party', () => {
  expect(near(null, FOES)).toEqual([]);
});
