import { expect, test } from 'vitest';
import { cellCentre, neighboursOf } from '../grid.ts';
import { layoutOf } from '../ground/carve.ts';
import { isFloor } from '../layout.ts';
import { barriersOf } from '../sight/barriers.ts';
import { DUNGEON_SIZES, generateDungeon } from './generate.ts';

test('a seed always gives the same dungeon, and another seed another', () => {
  const [a, b, c] = ['oak', 'oak', 'elm'].map((seed) => generateDungeon(seed, DUNGEON_SIZES.small));
  expect(a).toEqual(b);
  expect(a).not.toEqual(c);
});

test.each(Object.entries(DUNGEON_SIZES))(
  'every cell of a %s dungeon can be walked to through plain doors',
  (name, size) => {
    for (let seed = 0; seed < (name === 'huge' ? 2 : 8); seed++) {
      const { plan, lairs } = generateDungeon(`${seed}`, size);
      const layout = layoutOf({
        ...plan,
        doors: plan.doors!.map((each) => ({ ...each, open: each.kind === 'door' })),
      });
      const reached = new Set([String(layout.starts.party)]);
      for (const key of reached) {
        const from = key.split(',').map(Number);
        for (const to of neighboursOf('square', from)) {
          if (
            isFloor(layout, to) &&
            !barriersOf(layout).stop('movement', cellCentre(from), cellCentre(to))
          )
            reached.add(String(to));
        }
      }
      expect(lairs.length).toBeGreaterThanOrEqual(4);
      expect(
        lairs.filter(({ at }) => !reached.has(String(at))),
        `seed ${seed}`,
      ).toEqual([]);
    }
  },
);
