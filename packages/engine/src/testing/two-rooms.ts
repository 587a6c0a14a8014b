import { type Grid, rectangle } from '@dodeca/maps';
import type { TestTable } from './test-table.ts';

/**
 * Gives the id of a new scene. Its west room spans 2 to 8 across, and a shut door at 8, 5 leads along
 * a corridor to the east room, from 12 to 18.
 */
export function digTwoRooms(table: TestTable, name: string, grid: Grid = 'square'): string {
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
}
