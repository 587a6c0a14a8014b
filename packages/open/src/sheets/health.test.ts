import { expect, test } from 'vitest';
import { openTable } from '../testing.ts';

const hitPoints = (players: string) => ({
  id: 'hp',
  kind: 'pool',
  name: 'Hit points',
  bar: true,
  players,
});

test('an undo that hides a pool again hides it on a monster that was placed meanwhile', () => {
  const { table, field, place } = openTable();
  field(hitPoints('number'), 'monsters');
  const action = table.lastAction;
  place('Wolf');
  const points = () => table.view('party').creatures[table.id('Wolf')]!.health.points;
  expect(points()).toEqual({ now: 10, most: 10 });
  table.do({ type: 'undo', action });
  expect(points()).toBeNull();
  table.do({ type: 'redo', action });
  expect(points()).toEqual({ now: 10, most: 10 });
});

test('a pool is hidden in every group of a split party at once', () => {
  const { table, arden, field } = openTable();
  const ben = table.seat('Ben');
  table.do({ type: 'add-hero', hero: 'bram' }, ben);
  table.do({
    type: 'new-scene',
    name: 'Cellar',
    size: { width: 14, height: 10 },
    kind: 'outdoors',
  });
  table.do({ type: 'bring-party', scene: table.view('gm').scene!.id, creatures: [arden] });
  expect(table.seatView().groups).toHaveLength(2);
  field(hitPoints('word'));
  const { creatures } = table.state.game;
  expect(Object.values(creatures).map(({ sheet }) => sheet.gauges.pools[0]!.players)).toEqual([
    'word',
    'word',
  ]);
});
