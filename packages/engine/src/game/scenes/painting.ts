// Painting a map's ground, in a dungeon or outdoors.
import {
  boxAround,
  boxOf,
  carved,
  cellAt,
  cellDistance,
  type Chunked,
  COVERS,
  edgesOf,
  encloses,
  endsOf,
  FIXTURE_KINDS,
  type FixtureKind,
  type Fixtures,
  type Ground,
  housesIn,
  isDungeonPaint,
  isFloor,
  landscaped,
  type Layout,
  lengthOf,
  lineOf,
  MAP_LIMITS,
  middleOf,
  nearestClearCell,
  overlap,
  type Paint,
  type Point,
  pointsOf,
  type Ring,
  rightwards,
  ringsOf,
  withChunks,
} from '@dodeca/maps';
import { type CommandOf, sameJson } from '@dodeca/protocol';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { gone, type MapEdit, sceneEvents } from './events.ts';
import { sceneNamed } from './scene-named.ts';
import { sceneOf } from './scene.ts';

type Shapes = CommandOf<'paint'>['shapes'];

const PAINTINGS: Record<Paint, string> = {
  floor: 'Floor is drawn',
  rock: 'Part of the map is erased',
  water: 'Water is drawn',
  dry: 'Water is drained',
  grass: 'Grass is painted',
  road: 'A road is painted',
  trees: 'Trees are planted',
  hills: 'Hills are raised',
  house: 'A house is built',
};

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

function checkShapes(what: Paint, shapes: Shapes): void {
  const { houseSide, strokeLength } = MAP_LIMITS;
  const strokes = shapes.filter((shape) => shape.kind === 'stroke');
  if (
    total(strokes.flatMap(({ points }) => edgesOf(points).slice(0, -1)).map(lengthOf)) >
    strokeLength
  )
    refuse(`A stroke can be ${strokeLength.toLocaleString('en')} cells long.`);
  if (what !== 'house') return;
  if (strokes.length > 0) refuse('A house is a polygon or a circle, and no stroke.');
  for (const { left, top, right, bottom } of shapes.flatMap(ringsOf).map(boxAround))
    if (Math.max(right - left, bottom - top) > houseSide)
      refuse(`A house can be ${houseSide} cells a side. Build a larger one from several.`);
}

function groundPainted(
  layout: Layout,
  { paint: what, shapes, replacing }: CommandOf<'paint'>,
): Chunked<Ground | null> {
  if (replacing && !housesIn(layout).some((house) => sameJson(house, replacing)))
    refuse('That has been changed meanwhile.', 'stale');
  if (layout.outdoors) return landscaped(layout, what, shapes, replacing);
  return isDungeonPaint(what)
    ? carved(layout, what, shapes)
    : refuse('That is painted outdoors or on a region, and this scene is a dungeon.');
}

function checkRoom(layout: Layout, { ground = {}, walls = {} }: MapEdit): void {
  const chunks = Object.values(withChunks(layout.ground, ground));
  const thin = Object.values(walls).some(Boolean) ? Object.keys({ ...layout.walls, ...walls }) : [];
  if (Math.max(total(chunks.map((each) => each.walls.length)), thin.length) > MAP_LIMITS.walls)
    refuse(`A scene has room for ${MAP_LIMITS.walls.toLocaleString('en')} walls.`);
  const parts = layout.outdoors ? ([...COVERS, 'water', 'houses'] as const) : [];
  const rings = chunks.flatMap((each) => parts.flatMap((part) => each[part] ?? []));
  if (total(rings.map(({ length }) => length)) > MAP_LIMITS.groundPoints)
    refuse('This scene has no room for more painting. Turn some of it back to grass first.');
}

/** Outdoors no rock closes a room in, so it gets thin walls where it has none yet. */
function wallsRound(tx: Transaction, { walls }: Layout, rings: Ring[]): MapEdit['walls'] {
  const standing = new Set(Object.values(walls).map((wall) => String(rightwards(wall))));
  const lines = rings
    .flatMap(edgesOf)
    .map((edge) => rightwards(lineOf(...endsOf(edge))))
    .filter((line) => lengthOf(line) > 0 && !standing.has(String(line)));
  return Object.fromEntries(lines.map((line) => [tx.env.id(), line]));
}

/** Nobody should have to arrive in solid rock, nor monsters on top of the party once there is another room. */
function startsOn(layout: Layout, painted: Point): Layout['starts'] {
  const onFloor = (at: Point): Point =>
    isFloor(layout, at) ? at : (nearestClearCell(layout, at) ?? at);
  const [party, foes] = [onFloor(layout.starts.party), onFloor(layout.starts.foes)];
  const isCrowded = !layout.outdoors && cellDistance(party, foes) < 4;
  return { party, foes: isCrowded ? onFloor(cellAt(painted)) : foes };
}

export function paint(tx: Transaction, command: CommandOf<'paint'>): void {
  const { scene, paint: what, shapes } = command;
  const { layout } = sceneNamed(tx, scene);
  if (layout.picture && what !== 'rock')
    refuse('A picture has its own floor. Draw walls and doors over it.');
  checkShapes(what, shapes);
  const outlines = shapes.map(ringsOf);
  const rings = outlines.flat();
  if (!rings.some((ring) => overlap(boxAround(ring), boxOf(layout))))
    refuse('That is off the map. The scene’s settings can make it bigger.');

  const edit: MapEdit = { ground: groundPainted(layout, command) };
  if (what === 'floor' && layout.outdoors) edit.walls = wallsRound(tx, layout, rings);
  for (const kind of what === 'rock' ? FIXTURE_KINDS.filter((each) => each !== 'drawings') : []) {
    const buried = Object.entries<Fixtures[FixtureKind]>(layout[kind]).filter(([, fixture]) => {
      const [anchor] = pointsOf(fixture);
      return anchor && outlines.some((outline) => encloses(outline, anchor));
    });
    edit[kind] = gone(buried.map(([id]) => id));
  }
  checkRoom(layout, edit);
  tx.label(PAINTINGS[what]);
  tx.emit(sceneEvents, { type: 'map-edited', scene, edit });

  tx.emit(sceneEvents, {
    type: 'layout-set',
    scene,
    to: { starts: startsOn(sceneOf(tx.game, scene).layout, middleOf(boxAround(rings.flat()))) },
  });
}
