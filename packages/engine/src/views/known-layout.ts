import {
  type Box,
  boxAround,
  boxOf,
  boxOfChange,
  boxOfChunk,
  byPlace,
  cellAt,
  changedChunks,
  type Chunked,
  chunksIn,
  type Door,
  doorwaysOf,
  type Drawing,
  GROUND_REACH,
  grown,
  joined,
  knownGround,
  type Layout,
  type Light,
  middleOf,
  placesAlong,
  placesOn,
  pointsOf,
  type Prop,
  rightwards,
  type Segment,
  type SentLayout,
  type Stairs,
  withChunks,
} from '@dodeca/maps';
import { cached } from '@dodeca/protocol';
import { type Fogged, placesBeside } from '../game/fog/vision.ts';
import { KnownFixtures } from './known-fixtures.ts';

type Terrain = Pick<SentLayout, 'ground' | 'packedGround' | 'walls'>;

const BARE: Terrain = { ground: {}, walls: {} };

/** A lock does not show, and a secret door is not there at all. */
function doorAsSeen(door: Door, explored: boolean): Door | null {
  if (!explored || door.kind === 'secret') return null;
  return door.kind === 'locked' || door.kind === 'barred' ? { ...door, kind: 'door' } : door;
}

function boxesOfChanges<Fixture extends Segment | Door>(
  before: Record<string, Fixture>,
  after: Record<string, Fixture>,
): Box[] {
  if (before === after) return [];
  return Object.keys({ ...before, ...after })
    .filter((id) => before[id] !== after[id])
    .flatMap((id) => [before[id], after[id]])
    .flatMap((fixture) => (fixture ? boxAround(pointsOf(fixture)) : []));
}

const openWalls = cached((walls: Layout['walls'], leaves: Door[]) => {
  const secret = leaves.flatMap(({ kind, line }) => (kind === 'secret' ? [line] : []));
  return byPlace(joined([...Object.values(walls), ...secret].map(rightwards)));
});

function unveiled(layout: Layout): Terrain {
  const { walls, leaves } = doorwaysOf(layout);
  return { ground: layout.ground, walls: openWalls(walls, leaves) };
}

/** One scene's map as far as the party knows it, for as long as its kind of fog stays the same. */
export class KnownLayout {
  readonly #doors = new KnownFixtures<Door>(({ line }) => placesBeside(line), doorAsSeen);
  readonly #stairs = new KnownFixtures<Stairs>(({ line }) => placesAlong(line));
  readonly #props = new KnownFixtures<Prop>(pointsOf);
  readonly #lights = new KnownFixtures<Light>(pointsOf);
  readonly #drawings = new KnownFixtures<Drawing>(
    (drawing) => (drawing.by === null ? placesOn(drawing) : []),
    (drawing, explored) => (explored || drawing.by !== null ? drawing : null),
  );

  #ground: Chunked<string> = {};
  #last: Pick<Fogged, 'layout' | 'explored'> | undefined;

  of(scene: Fogged): SentLayout {
    const { layout, explored } = scene;
    const { width, height, grid, picture, outdoors, region, scale, diagonals } = layout;
    const changed = changedChunks(this.#last?.explored ?? {}, explored);
    // A picture shows its own walls, and the server checks moves, so the browser needs none.
    const terrain = picture
      ? BARE
      : scene.fog === 'none'
        ? unveiled(layout)
        : this.#veiled(scene, changed);
    this.#last = scene;
    const middle = cellAt(middleOf(boxOf(layout)));

    return {
      width,
      height,
      grid,
      picture,
      ...(outdoors && { outdoors }),
      ...(region && { region }),
      ...(scale && { scale }),
      ...(diagonals && { diagonals }),
      ...terrain,
      doors: this.#doors.of(doorwaysOf(layout).doors, scene, changed),
      stairs: this.#stairs.of(layout.stairs, scene, changed),
      props: this.#props.of(layout.props, scene, changed),
      lights: this.#lights.of(layout.lights, scene, changed),
      drawings: this.#drawings.of(layout.drawings, scene, changed),
      notes: {},
      starts: { party: middle, foes: middle },
    };
  }

  #veiled({ layout, explored }: Fogged, changed: number[]): Terrain {
    const before = this.#last ?? { layout, explored: {} };
    const touched = [
      ...changed.map((chunk) => boxOfChange(before.explored, explored, chunk)),
      ...changedChunks(before.layout.ground, layout.ground).map(boxOfChunk),
      ...boxesOfChanges(doorwaysOf(before.layout).walls, doorwaysOf(layout).walls),
      ...boxesOfChanges(before.layout.doors, layout.doors),
    ];
    const chunks = [...new Set(touched.flatMap((box) => chunksIn(grown(box, GROUND_REACH))))];
    const changes = chunks
      .map((chunk) => [chunk, knownGround(layout, explored, chunk)] as const)
      .filter(([chunk, ground]) => ground !== (this.#ground[chunk] ?? null));
    if (changes.length > 0) this.#ground = withChunks(this.#ground, Object.fromEntries(changes));
    return { ...BARE, packedGround: this.#ground };
  }
}
