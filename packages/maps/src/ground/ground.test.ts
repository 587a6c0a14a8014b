import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunksIn, withChunks } from '../chunks.ts';
import { boxAround, boxOf, grown, squaresIn } from '../geometry/boxes.ts';
import { areaOf, circle, rectangle } from '../geometry/shapes.ts';
import { cellCentre } from '../grid.ts';
import { isFloor, type Layout } from '../layout.ts';
import type { Mask } from '../sight/mask.ts';
import { door, drawn, seenFrom, wallLength } from '../testing.ts';
import { carved } from './carve.ts';
import { knownGround } from './known-ground.ts';
import { packGround, unpackLayout } from './packed-ground.ts';

test('walls follow the outline of the floor, across chunks and along their borders', () => {
  expect(wallLength(drawn([rectangle([2, 2], [8, 8]), rectangle([8, 4], [20, 5])]))).toBe(24 + 24);
});

test('erasing leaves walls round the hole, and takes the water with it', () => {
  const pool = drawn([rectangle([2, 2], [14, 14])], { water: [rectangle([0, 7], [9, 9])] });
  const ground = withChunks(pool.ground, carved(pool, 'rock', [rectangle([6, 6], [10, 10])]));
  expect(wallLength({ ground })).toBe(48 + 16);
  expect(
    Object.values(ground)
      .flatMap(({ water }) => water)
      .reduce((sum, ring) => sum + areaOf(ring), 0),
  ).toBe(8);
});

test('after any edits, walls stand exactly where floor meets rock', () => {
  const edit = fc.tuple(
    fc.constantFrom('floor', 'floor', 'rock'),
    fc.nat(18),
    fc.nat(14),
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      let layout = drawn([]);
      for (const [paint, x, y, w, h] of edits)
        layout = {
          ...layout,
          ground: withChunks(
            layout.ground,
            carved(layout, paint, [rectangle([x, y], [x + w, y + h])]),
          ),
        };
      const floor = (x: number, y: number) => isFloor(layout, [x, y]);
      const sides = [...squaresIn(grown(boxOf(layout), 1), 1)].reduce(
        (sum, [x, y]) =>
          sum + Number(floor(x, y) !== floor(x + 1, y)) + Number(floor(x, y) !== floor(x, y + 1)),
        0,
      );
      expect(wallLength(layout)).toBe(sides);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('any ground is the same after packing', () => {
  const measure = fc.oneof(
    fc.nat(4),
    fc.nat(512_000).map((value) => value / 1000),
  );
  const rings = fc.array(fc.array(fc.tuple(measure, measure)), { maxLength: 3 });
  const lines = fc.array(fc.tuple(measure, measure, measure, measure));
  fc.assert(
    fc.property(
      fc.record({ floor: rings, water: rings, walls: lines, partitions: lines }),
      (ground) => {
        expect(
          unpackLayout({ ...drawn([]), packedGround: [packGround(ground, drawn([]))] }).ground[0],
        ).toEqual(ground);
      },
    ),
    { seed: 2 },
  );
});

describe('what the party is told of the ground', () => {
  const room = rectangle([2, 2], [8, 12]);
  const beyond = [rectangle([8, 6], [12, 7]), rectangle([12, 2], [18, 10])];
  const told = (layout: Layout, explored: Mask) =>
    unpackLayout({
      ...layout,
      packedGround: withChunks(
        {},
        Object.fromEntries(
          chunksIn(boxOf(layout)).map((chunk) => [chunk, knownGround(layout, explored, chunk)]),
        ),
      ),
    }).ground;

  test('is the same with a secret door as with solid wall, wherever a torch stands', () => {
    const [plain, sly] = [
      drawn([room]),
      drawn([room, ...beyond], { doors: [door([8, 6, 8, 7], 'secret')] }),
    ];
    for (const cell of squaresIn({ left: 2, top: 2, right: 8, bottom: 12 }, 1)) {
      for (const light of [0, 2, 3.3, 20]) {
        const [a, b] = [plain, sly].map((layout) =>
          told(layout, seenFrom(layout, cellCentre(cell), true, light)),
        );
        expect(b, `from ${cell} with light ${light}`).toEqual(a);
      }
    }
  });

  test('is the same with a secret door as with a dead end', () => {
    const corridor = rectangle([8, 6], [12, 7]);
    const [plain, sly] = [
      drawn([corridor]),
      drawn([room, ...beyond], {
        doors: [door([8, 6, 8, 7], 'secret'), door([12, 6, 12, 7], 'secret')],
      }),
    ].map((layout) => told(layout, seenFrom(layout, [9.5, 6.5])));
    expect(sly).toEqual(plain);
  });

  test('stops at a shut door, and goes on through an open one', () => {
    const furthest = (open: boolean) => {
      const layout = drawn([room, ...beyond], { doors: [door([8, 6, 8, 7], 'door', open)] });
      return boxAround(
        Object.values(told(layout, seenFrom(layout, [5.5, 6.5]))).flatMap(({ floor }) =>
          floor.flat(),
        ),
      ).right;
    };
    expect([furthest(false), furthest(true)]).toEqual([8, 18]);
  });

  test('is all of a round room that is seen, with all of its wall', () => {
    const layout = drawn([circle([8, 8], 5)]);
    const ground = told(layout, seenFrom(layout, [8.5, 7.5]));
    expect(wallLength({ ground })).toBeCloseTo(wallLength(layout), 1);
  });
});
