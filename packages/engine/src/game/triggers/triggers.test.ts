import { GRIDS, type Point, ringOfBox, snapped } from '@dodeca/maps';
import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { BRAWLING } from '../../testing/brawling.ts';
import { cellars } from '../../testing/cellars.ts';
import { addPicture } from '../scenes/imports.ts';

const box = (left: number, top: number, right: number, bottom: number) => [
  ...ringOfBox({ left, top, right, bottom }),
];

/** The door is open, and there is no fog. By default the pit is the corridor's cells 9 and 10. */
function trapped(outline: Point[] = box(9, 5, 11, 6), rest = {}, grid = undefined) {
  const all = cellars(BRAWLING, grid);
  const { table, cellar: scene, swing } = all;
  table.do(swing(true));
  table.do({ type: 'set-scene', scene, fog: 'none' });
  const pit = { scene, trigger: 'pit' };
  const draw = (more: object) =>
    table.do({ type: 'set-trigger', ...pit, name: 'Pit', repeats: false, effects: [], ...more });
  draw({ outline, ...rest });
  const sprung = () => table.feed.gm.flatMap(({ line, sprung }) => (sprung ? plainText(line) : []));
  return { ...all, pit, draw, sprung, at: (id = all.a) => all.placeOf(id).slice(1) };
}

describe('a token that crosses a trigger', () => {
  test('stops at the first place inside, round corners too, and only once until it is armed again', () => {
    const { table, pit, walk, at, sprung } = trapped();
    walk([2, 8]);
    walk([17, 2]);
    expect([at(), sprung()]).toEqual([[9, 5], ['Hero A springs Pit']]);
    expect(table.view('gm').scene!.triggers!.pit!.spent).toBe(true);
    walk([4, 5]);
    walk([17, 2]);
    expect(at()).toEqual([17, 2]);
    table.do({ type: 'arm-trigger', ...pit, on: true });
    walk([4, 5]);
    expect(at()).toEqual([10, 5]);
  });

  test('springs one that repeats each time that it comes in, and not as it walks on', () => {
    const { walk, sprung } = trapped(undefined, { repeats: true });
    for (const x of [9, 10, 13, 4]) walk([x, 5]);
    expect(sprung()).toHaveLength(2);
  });

  test.each(GRIDS)('stops on the grid "%s"', (grid) => {
    const { walk, at } = trapped(box(6, 2, 8, 9), {}, grid);
    walk(snapped(grid, [14, 5]));
    const [x, y] = at();
    expect([x >= 5.5, x <= 6.5, snapped(grid, [x, y])]).toEqual([true, true, [x, y]]);
  });

  test('stops just past a tripwire, and is not caught by it again', () => {
    const { walk, at } = trapped(box(9.8, 4, 10.2, 7), { repeats: true });
    walk([15, 5]);
    expect(at()).toEqual([10, 5]);
    walk([15, 5]);
    expect(at()).toEqual([15, 5]);
  });

  test('is caught by its edge if it is large', () => {
    const { table, a, walk, at } = trapped(box(7, 2, 8, 9));
    table.do({ type: 'resize', creatures: [a], size: 2 });
    walk([14.5, 5.5]);
    expect(at()[0]).toBe(6.5);
  });

  test('does not spring it by passing its corner', () => {
    const { walk, sprung } = trapped(box(5, 5, 6, 6));
    walk([5, 6]);
    walk([6, 5]);
    expect(sprung()).toEqual([]);
  });

  test('stops with the rest of a selection, which springs it once', () => {
    const { table, a, b, at, sprung } = trapped();
    const moves = [a, b].map((creature, y) => ({ creature, to: [15, 4 + y] as const }));
    table.do({ type: 'move-group', moves });
    expect([at(a), at(b), sprung()]).toEqual([[9, 5], [9, 5], ['Hero A and Hero B spring Pit']]);
  });

  test('does not walk on by being listed twice in one move', () => {
    const { table, ana, a, at } = trapped();
    const move = { creature: a, to: [15, 5] as Point };
    table.do({ type: 'move-group', moves: [move, move] }, ana);
    expect(at()).toEqual([9, 5]);
  });

  test('passes if the GM lifts it, as no player can, or if it is a monster', () => {
    const { table, ana, a, put, at, sprung } = trapped();
    table.do({ type: 'place', monster: 'rat', count: 1, at: [7, 5] });
    put(Object.keys(table.view('gm').tokens).at(-1)!, [16, 5]);
    table.do({ type: 'move', creature: a, to: [15, 5], lift: true });
    expect([at(), sprung()]).toEqual([[15, 5], []]);
    table.do({ type: 'move', creature: a, to: [4, 5], lift: true }, ana);
    expect(at()).toEqual([10, 5]);
  });
});

test('one at the far end of an exit springs on those who arrive', () => {
  const { table, ana, a, cellar: scene, sprung } = trapped();
  const ends = [4, 10].map((x) => ({ scene, at: [x, 5] }));
  table.do({ type: 'link-exits', kind: 'ladder', ends });
  table.do({ type: 'take-exit', creature: a, exit: table.seatView(ana).exits![0]!.exit }, ana);
  expect(sprung()).toHaveLength(1);
});

test('a monster or a passage that has gone is passed over', () => {
  const { table, cellar: scene, draw, walk, at } = trapped();
  table.do({ type: 'place', monster: 'rat', count: 1, at: [14, 5], hidden: true });
  const value = { at: [9, 5], text: '# The pit' } as const;
  table.do({ type: 'put', scene, fixture: { kind: 'notes', value } });
  const [note] = Object.keys(table.view('gm').scene!.notes);
  const creatures = Object.keys(table.view('gm').tokens).slice(-1);
  draw({
    effects: [
      { kind: 'passage', note },
      { kind: 'reveal', creatures },
    ],
  });
  walk([15, 5]);
  expect(table.feed.gm.findLast(({ sprung }) => sprung)!.sprung!.passage).toBe(note);
  table.do({ type: 'undo', action: table.lastAction });

  table.do({ type: 'remove', creatures });
  table.do({ type: 'erase', scene, kind: 'notes', ids: [note] });
  walk([15, 5]);
  expect([at(), table.feed.gm.at(-1)!.sprung!.passage]).toEqual([[9, 5], undefined]);
});

test('one that a smaller scene has no room for goes', () => {
  const { table, cellar: scene } = trapped();
  table.do({ type: 'set-scene', scene, size: { width: 8, height: 12 } });
  expect(table.view('gm').scene!.triggers).toEqual({});
});

test('triggers and exits go along with a picture that is fitted again', () => {
  const { table, cellar: scene } = trapped();
  const box = { left: 0, top: 0, right: 24, bottom: 12 };
  table.perform(addPicture({ scene, picture: { id: 'art', width: 2400, height: 1200, box } }));
  const ends = [3, 15].map((x) => ({ scene, at: [x, 4] }));
  table.do({ type: 'link-exits', kind: 'ladder', ends });
  table.do({ type: 'fit-picture', scene, box: { ...box, right: 72, bottom: 36 } });
  const { exits, triggers } = table.view('gm').scene!;
  expect([Object.values(exits!)[0]!.at, triggers!.pit!.outline[0]]).toEqual([
    [10, 13],
    [27, 15],
  ]);
});
