import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withChunks } from '../chunks.ts';
import { boxAround, boxOf, middleOf, squaresIn } from '../geometry/boxes.ts';
import { along, lengthOf } from '../geometry/lines.ts';
import { between, finePoint, straightDistance, type Point } from '../geometry/points.ts';
import { circle, edgesOf, encloses, polygon, rectangle, ringOf } from '../geometry/shapes.ts';
import { layoutOf } from '../ground/carve.ts';
import { TORCHLIGHT, type Layout } from '../layout.ts';
import type { Plan } from '../plan.ts';
import { door, drawn, grainsOf, seenFrom } from '../testing.ts';
import { castFrom, viewpointAt } from './cast.ts';
import { contourOf, maskOf } from './contour.ts';
import { covers, GRAIN, maskChanges } from './mask.ts';
import { grainsWithin, Raster } from './raster.ts';
import { roomAround } from './room.ts';
import { canWalk } from './route.ts';
import { Sight } from './sight.ts';

const open = (more: Partial<Plan>): Layout => drawn([rectangle([0, 0], [24, 20])], more);

test('sight agrees with a ray to every grain', () => {
  const quarter = (most: number) => fc.nat(most * 4).map((value) => value / 4);
  const place = fc.oneof(
    fc.tuple(quarter(12), quarter(10)),
    fc.tuple(fc.nat(12_000), fc.nat(10_000)).map(([x, y]) => [x / 1000, y / 1000]),
  );
  const wall = fc
    .tuple(place, place)
    .map((ends) => ends.flat())
    .filter((line) => lengthOf(line) > 0);
  let compared = 0;
  fc.assert(
    fc.property(
      fc.array(wall, { maxLength: 14 }),
      place,
      fc.constantFrom(3.5, 100),
      (walls, at, range) => {
        const layout = layoutOf({
          width: 12,
          height: 10,
          floor: [rectangle([0, 0], [12, 10])],
          water: [],
          walls,
        });
        const [eye, mask] = [viewpointAt(layout, at), castFrom(layout, at, range).packed()];
        for (const [column, row] of eye ? squaresIn(boxOf(layout), 1 / GRAIN) : []) {
          const [x, y] = [(column + 0.5) / GRAIN, (row + 0.5) / GRAIN];
          // Where the ray meets each wall's line: so far along the ray, and so far past the wall's ends.
          const hits = walls.map(([x1, y1, x2, y2]) => {
            const det = (x - eye[0]) * (y2 - y1) - (y - eye[1]) * (x2 - x1);
            const ray = ((x1 - eye[0]) * (y2 - y1) - (y1 - eye[1]) * (x2 - x1)) / det;
            const share = ((x1 - eye[0]) * (y - eye[1]) - (y1 - eye[1]) * (x - eye[0])) / det;
            return { ray, past: Math.max(-share, share - 1) * Math.hypot(x2 - x1, y2 - y1) };
          });
          // Walls are a hundredth longer than they are written, so a ray that grazes an end is left out.
          if (
            hits.some(
              ({ ray, past }) =>
                ray > 0 &&
                ray < 1.000001 &&
                ((past > 0 && past < 0.011) || (past < 0.011 && ray > 0.999999)),
            )
          )
            continue;
          const seen =
            straightDistance(eye, [x, y]) <= range &&
            !hits.some(({ ray, past }) => ray > 0 && ray <= 1 && past <= 0);
          if (covers(mask, [x, y]) !== seen)
            throw new Error(`${x}, ${y} should be ${seen ? 'seen' : 'unseen'}`);
          compared++;
        }
      },
    ),
    { seed: 3, numRuns: 250 },
  );
  expect(compared).toBeGreaterThan(300_000);
});

test.each([
  ['square', ringOf(rectangle([4, 4], [10, 9]))],
  ['slanted', ringOf(polygon([8, 2], [14, 8], [8, 14], [2, 8]))],
  ['round', ringOf(circle([8, 8], 4.3)).map(finePoint)],
])('from against each wall and corner of a sealed %s room, nothing outside is seen', (_, ring) => {
  const layout = open({ walls: edgesOf(ring) });
  const middle = middleOf(boxAround(ring));
  for (const edge of edgesOf(ring)) {
    for (const share of [0, 0.3, 0.5]) {
      const at = finePoint(between(along(edge, share), middle, 0.002));
      const grains = grainsOf(seenFrom(layout, at));
      expect(grains.length).toBeGreaterThan(100);
      expect(grains.filter((grain) => !encloses([ring], grain))).toEqual([]);
      expect(
        new Sight(layout, { eye: { at, light: 0 } }, false).takesIn(
          between(along(edge, share), middle, -0.01),
        ),
      ).toBe(false);
    }
  }
});

test('an outline that misses closing by 0.008 of a cell is sealed', () => {
  const layout = open({
    walls: [
      [6, 0, 6, 10.121],
      [6, 10.129, 6, 20],
    ],
  });
  expect(boxAround(grainsOf(seenFrom(layout, [2.125, 10.125]))).right).toBeLessThan(6);
});

test.each([
  ['door', false],
  ['locked', false],
  ['barred', false],
  ['secret', false],
  ['window', true],
  ['portcullis', true],
] as const)('a shut %s lets sight through: %s, and never a walker', (kind, through) => {
  const split = (isOpen: boolean) => open({ doors: [door([6, 0, 6, 20], kind, isOpen)] });
  const passes = (layout: Layout) => [
    covers(seenFrom(layout, [3, 3]), [9, 3]),
    canWalk(layout, [3, 3], [9, 3], () => true),
  ];
  expect([passes(split(false)), passes(split(true))]).toEqual([
    [through, false],
    [true, true],
  ]);
});

test('in the dark one sees by a torch, and whatever a light in plain view shines on', () => {
  const lamp = (at: Point) => ({ at, radius: 2, color: TORCHLIGHT, flame: true });
  const layout = open({ lights: [lamp([20, 3]), lamp([12, 16])], walls: [[0, 15, 24, 15]] });
  const sees = (light: number) =>
    (
      [
        [3.5, 3],
        [7, 3],
        [12, 3],
        [20, 4],
        [12, 14.5],
        [12, 16],
      ] as const
    ).map((at) => covers(seenFrom(layout, [3, 3], true, light), at));
  expect([sees(0), sees(6)]).toEqual([
    [true, false, false, true, false, false],
    [true, true, false, true, false, false],
  ]);
});

describe('two rooms and an archway', () => {
  const layout = drawn([
    rectangle([2, 2], [7, 8]),
    rectangle([7, 4], [12, 5]),
    rectangle([12, 2], [18, 8]),
  ]);

  test('a click takes in one room to its corners, or the corridor', () => {
    const room = grainsOf(roomAround(layout, [2.2, 2.2])!);
    expect(room.filter(([x]) => x < 7)).toHaveLength(30 * GRAIN ** 2);
    expect(boxAround(room).right).toBeLessThan(8.5);
    const { left, right } = boxAround(grainsOf(roomAround(layout, [9.5, 4.5])!));
    expect([left > 6.5, left < 8, right > 11, right < 12.5]).toEqual([true, true, true, true]);
    expect(roomAround(layout, [9.5, 1])).toBeNull();
  });

  test('one walks round corners, but only over known ground', () => {
    expect(canWalk(layout, [2.5, 7.5], [17.5, 7.5], () => true)).toBe(true);
    expect(canWalk(layout, [2.5, 7.5], [17.5, 7.5], ([x]) => x < 9 || x > 11)).toBe(false);
    expect(canWalk(layout, [2.5, 7.5], [9.5, 7.5], () => true)).toBe(false);
  });
});

test('a mask is the same after packing, and what is covered again is gone', () => {
  const grains = grainsWithin({ width: 24, height: 20 }, ringOf(rectangle([-3, 7], [9.5, 9])));
  expect(grainsOf(grains)).toHaveLength(19 * GRAIN ** 2);
  expect(withChunks(grains, maskChanges(grains, grains, false))).toEqual({});
});

test('any grains are the same after being sent as contours', () => {
  const run = fc.tuple(
    fc.nat(70),
    fc.oneof(fc.nat(100), fc.constantFrom(0, 32, 64)),
    fc.oneof(fc.nat(70), fc.constant(32)),
  );
  fc.assert(
    fc.property(
      fc.array(fc.array(run, { size: 'large', maxLength: 150 }), { maxLength: 3 }),
      (eyes) => {
        const all = new Raster();
        const contours = eyes.map((runs) => {
          const raster = new Raster();
          for (const [row, from, length] of runs) {
            raster.fill(row, from, from + length);
            for (let column = from; column < from + length; column++) all.mark(column, row);
          }
          return contourOf(raster);
        });
        expect(maskOf(contours)).toEqual(all.packed());
      },
    ),
    { seed: 4 },
  );
});

test('what is sent of sight tells nothing of an unlit passage in plain view', () => {
  const room = rectangle([2, 12], [12, 19]);
  const [plain, longer] = [[room], [room, rectangle([6, 1], [7, 12])]].map(
    (floor) => new Sight(drawn(floor), { eye: { at: [6.5, 17.5], light: 3 } }, true).contours,
  );
  expect(longer).toEqual(plain);
});

test('two eyes discover what either sees, and a step changes only the sight of who took it', () => {
  const layout = open({
    walls: [
      [12, 0, 12, 9],
      [3, 6, 9, 6],
    ],
  });
  const sightFrom = (at: Point) =>
    new Sight(layout, { scout: { at, light: 0 }, guard: { at: [20.5, 2.5], light: 0 } }, false);
  const [before, after] = [sightFrom([5.5, 2.5]), sightFrom([6.5, 2.5])];
  expect(after.contours.guard).toBe(before.contours.guard);
  expect(after.contours.scout).not.toBe(before.contours.scout);

  const [explored, seen] = [before, after].map(({ contours }) => maskOf(Object.values(contours)));
  expect([before.discoveries({}), before.discoveries(explored)]).toEqual([explored, {}]);
  expect(after.discoveries(explored)).toEqual(maskChanges(explored, seen, true));
});
