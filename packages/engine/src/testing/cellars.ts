import type { Grid, Point } from '@dodeca/maps';
import type { Command } from '@dodeca/protocol';
import { skirmish, type Subject } from './contract/subject.ts';
import { digTwoRooms } from './two-rooms.ts';

/** Hero A and Hero B in the west room of the Cellar. The Vault has the same two rooms, and is empty. */
export function cellars(subject: Subject, grid: Grid = 'square') {
  const all = skirmish(subject, 1);
  const { table, ana } = all;
  const [vault, cellar] = [digTwoRooms(table, 'Vault', grid), digTwoRooms(table, 'Cellar', grid)];
  table.do({ type: 'bring-party', scene: cellar, at: [4, 5] });
  const [a, b] = [table.id('Hero A'), table.id('Hero B')];
  const put = (creature: string, to: Point) => table.do({ type: 'move', creature, to });
  put(a, [4, 5]);
  put(b, [3, 3]);
  const [door = ''] = Object.keys(table.view('gm').scene!.layout.doors);
  return {
    ...all,
    cellar,
    vault,
    a,
    b,
    put,
    swing: (open: boolean): Command => ({ type: 'swing-door', scene: cellar, door, open }),
    walk: (to: Point, creature = a, seat = ana) => table.do({ type: 'move', creature, to }, seat),
    /** The name of its scene, and its place there. */
    placeOf: (creature: string) =>
      Object.values(table.state.game.scenes).flatMap(({ name, tokens }) =>
        tokens[creature] ? [name, ...tokens[creature]] : [],
      ),
  };
}
