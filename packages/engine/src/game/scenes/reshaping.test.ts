import { expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { TestTable } from '../../testing/test-table.ts';

/** A wall from 0 to 6, with a door from 2 to 3. */
function walled() {
  const table = new TestTable(brawl, 1);
  table.do({ type: 'new-scene', name: 'Yard', size: { width: 10, height: 10 } });
  const scene = table.view('gm').scene!.id;
  const layout = () => table.view('gm').scene!.layout;
  const across = (from: number, to: number, y = 4) => [from, y, to, y] as const;
  table.do({ type: 'put', scene, fixture: { kind: 'walls', value: across(0, 6) } });
  const value = { line: across(2, 3), kind: 'door', open: true } as const;
  table.do({ type: 'put', scene, fixture: { kind: 'doors', value } });
  const all = () => [
    ...Object.entries(layout().walls).map(([id, line]) => ({ kind: 'walls', id, line })),
    ...Object.entries(layout().doors).map(([id, { line }]) => ({ kind: 'doors', id, line })),
  ];
  return {
    table,
    across,
    layout,
    /** Of the wall or door that starts there. */
    change: (from: number, ...into) => ({
      type: 'reshape-walls' as const,
      scene,
      changes: [{ ...all().find(({ line }) => line[0] === from)!, into }],
    }),
    lines: () =>
      all()
        .map(({ kind, line }) => `${kind} ${line.join()}`)
        .sort(),
  };
}

test('a door that is moved keeps its id, and the wall closes behind it', () => {
  const { table, across, change, lines, layout } = walled();
  const [id] = Object.keys(layout().doors);
  table.do(change(2, { kind: 'door', line: across(4, 5) }));
  expect(lines()).toEqual(['doors 4,4,5,4', 'walls 0,4,4,4', 'walls 5,4,6,4']);
  expect(layout().doors[id].open).toBe(true);
});

test('the piece of a wall beside a door moves alone, and a door that becomes wall doubles none', () => {
  const { table, across, change, lines } = walled();
  table.do(change(3, { kind: 'wall', line: across(3, 6, 7) }));
  table.do(change(2, { kind: 'wall', line: across(2, 3) }));
  expect(lines()).toEqual(['walls 0,4,3,4', 'walls 3,7,6,7']);
});

test('a split counts once however often it is sent, and one undo takes it back', () => {
  const { table, across, change, lines } = walled();
  const before = lines();
  const split = change(
    3,
    { kind: 'wall', line: across(3, 5) },
    { kind: 'window', line: across(5, 6) },
  );
  table.do(split);
  expect(table.try(split)).toMatchObject({ code: 'stale' });
  expect(lines()).toEqual(['doors 2,4,3,4', 'doors 5,4,6,4', 'walls 0,4,2,4', 'walls 3,4,5,4']);
  table.do({ type: 'undo', action: table.seatView().gm!.undo!.action });
  expect(lines()).toEqual(before);
});
