import { type Grid, type Point, rectangle } from '@dodeca/maps';
import type { Command } from '@dodeca/protocol';
import { skirmish, type Subject } from './contract/subject.ts';

/**
 * Hero A and Hero B in the west room of the Cellar, which spans 2 to 8 across. A shut door at 8, 5
 * leads along a corridor to the east room, from 12 to 18. The Vault has the same plan, and is empty.
 */
export function cellars(subject: Subject, grid: Grid = 'square') {
  const all = skirmish(subject, 1);
  const { table, ana } = all;
  const [vault, cellar] = ['Vault', 'Cellar'].map((name) => {
    table.do({ type: 'new-scene', name, size: { width: 24, height: 12 } });
    const scene = table.view('gm').scene!.id;
    const shapes = [
      rectangle([2, 2], [8, 9]),
      rectangle([8, 5], [12, 6]),
      rectangle([12, 2], [18, 9]),
    ];
    table.do({ type: 'paint', scene, paint: 'floor', shapes });
    const value = { line: [8, 5, 8, 6], kind: 'door', open: false } as const;
    table.do({ type: 'put', scene, fixture: { kind: 'doors', value } });
    table.do({ type: 'set-scene', scene, grid });
    return scene;
  }) as [string, string];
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
