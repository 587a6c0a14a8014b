import {
  boxAround,
  boxOfChunk,
  changedChunks,
  grown,
  lengthOf,
  pointsOf,
  type Box,
  type Chunked,
  type FixtureKind,
  type Fixtures,
  type Layout,
} from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';
import { PROP_REACH } from '../dungeon/props.ts';
import type { UnpackedScene } from './unpack-scene.ts';

// Where two views of one scene differ, so that only that is painted again.

const SPILL = 2;

const boxesOfChunks = <Value>(before: Chunked<Value>, after: Chunked<Value>): Box[] =>
  changedChunks(before, after).map((chunk) => grown(boxOfChunk(chunk), SPILL));

function reachOf(fixture: Fixtures[FixtureKind]): number {
  if ('radius' in fixture) return fixture.radius;
  if ('width' in fixture) return fixture.width;
  return 'line' in fixture ? lengthOf(fixture.line) : PROP_REACH;
}

export function groundChanges(before: Layout, after: Layout): Box[] {
  const fixtures = (['walls', 'doors', 'stairs', 'props', 'lights'] as const).flatMap((kind) => {
    const [old, now] = [before[kind], after[kind]];
    if (old === now) return [];
    return Object.keys({ ...old, ...now })
      .filter((id) => old[id] !== now[id])
      .flatMap((id) => [old[id], now[id]]);
  });
  return [
    ...boxesOfChunks(before.ground, after.ground),
    ...fixtures.flatMap((fixture) =>
      fixture ? grown(boxAround(pointsOf(fixture)), reachOf(fixture) + 0.5) : [],
    ),
  ];
}

export const exploringChanges = (before: SceneView, after: SceneView): Box[] =>
  boxesOfChunks(before.explored, after.explored);

export const sightChanges = (before: UnpackedScene, after: UnpackedScene): Box[] =>
  boxesOfChunks(before.inSight, after.inSight);
