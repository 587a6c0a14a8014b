import {
  along,
  boxAround,
  boxOf,
  byPlace,
  cellAt,
  changedChunks,
  chunksAround,
  chunksIn,
  grown,
  joined,
  knownGround,
  middleOf,
  pointsOf,
  rightwards,
  withChunks,
  type Door,
  type Drawing,
  type Ground,
  type Layout,
  type Light,
  type Prop,
  type Segment,
  type Stairs,
} from '@dodeca/maps';
import { sameJson } from '@dodeca/protocol';
import { placesBeside } from '../fog/vision.ts';
import type { Scene } from '../state.ts';
import { KnownFixtures } from './known-fixtures.ts';
import { memo } from './memo.ts';

type Terrain = Pick<Layout, 'ground' | 'walls'>;

/** A lock does not show, and a secret door is not there at all. */
function doorAsSeen(door: Door, explored: boolean): Door | null {
  if (!explored || door.kind === 'secret') return null;
  return door.kind === 'locked' || door.kind === 'barred' ? { ...door, kind: 'door' } : door;
}

function chunksOfChanges<Fixture extends Segment | Door>(
  before: Record<string, Fixture>,
  after: Record<string, Fixture>,
): number[] {
  if (before === after) return [];
  return [...Object.keys(before), ...Object.keys(after)]
    .filter((id) => before[id] !== after[id])
    .flatMap((id) => [before[id], after[id]])
    .flatMap((fixture) => (fixture ? chunksIn(grown(boxAround(pointsOf(fixture)), 0.1)) : []));
}

/** One scene's map as far as the party knows it, for as long as its kind of fog stays the same. */
export class KnownLayout {
  readonly #doors = new KnownFixtures<Door>(({ line }) => placesBeside(line), doorAsSeen);
  readonly #stairs = new KnownFixtures<Stairs>(({ line }) =>
    [0.1, 0.5, 0.9].map((share) => along(line, share)),
  );
  readonly #props = new KnownFixtures<Prop>(pointsOf);
  readonly #lights = new KnownFixtures<Light>(pointsOf);
  readonly #drawings = new KnownFixtures<Drawing>(pointsOf, (drawing, explored) =>
    explored || drawing.by !== null ? drawing : null,
  );
  readonly #partitions = new Map<number, Segment[]>();
  readonly #openWalls = memo<Layout['walls']>();
  #terrain: Terrain = { ground: {}, walls: {} };
  #last: Pick<Scene, 'layout' | 'explored'> | undefined;

  of(scene: Scene): Layout {
    const { layout, explored } = scene;
    const { width, height, grid, picture } = layout;
    const changed = changedChunks(this.#last?.explored ?? {}, explored);
    // A picture shows its own walls, and the server checks moves, so the browser needs none.
    const terrain = picture
      ? { ground: {}, walls: {} }
      : scene.fog === 'none'
        ? this.#unveiled(layout)
        : this.#veiled(scene, changed);
    this.#last = scene;
    const middle = cellAt(middleOf(boxOf(layout)));

    return {
      width,
      height,
      grid,
      picture,
      ...terrain,
      doors: this.#doors.of(layout.doors, scene, changed),
      stairs: this.#stairs.of(layout.stairs, scene, changed),
      props: this.#props.of(layout.props, scene, changed),
      lights: this.#lights.of(layout.lights, scene, changed),
      drawings: this.#drawings.of(layout.drawings, scene, changed),
      notes: {},
      starts: { party: middle, foes: middle },
    };
  }

  #unveiled({ ground, walls, doors }: Layout): Terrain {
    const secret = (): Segment[] =>
      Object.values(doors).flatMap(({ kind, line }) => (kind === 'secret' ? [line] : []));
    return {
      ground,
      walls: this.#openWalls([walls, doors], () =>
        byPlace(joined([...Object.values(walls), ...secret()].map(rightwards))),
      ),
    };
  }

  #veiled({ layout, explored }: Scene, changed: number[]): Terrain {
    const before = this.#last?.layout ?? layout;
    const touched = [
      ...changed,
      ...changedChunks(before.ground, layout.ground),
      ...chunksOfChanges(before.walls, layout.walls),
      ...chunksOfChanges(before.doors, layout.doors),
    ];
    if (touched.length === 0) return this.#terrain;

    const ground: Record<number, Ground | null> = {};
    for (const chunk of new Set(touched.flatMap(chunksAround))) {
      const known = knownGround(layout, explored, chunk);
      const old = this.#terrain.ground[chunk];
      ground[chunk] = old && sameJson(old, known?.ground) ? old : (known?.ground ?? null);
      if (known?.partitions.length) this.#partitions.set(chunk, known.partitions);
      else this.#partitions.delete(chunk);
    }
    const walls = [...this.#partitions]
      .sort(([a], [b]) => a - b)
      .flatMap(([chunk, lines]) =>
        lines.map((line, index) => [`${chunk}-${index}`, line] as const),
      );
    return (this.#terrain = {
      ground: withChunks(this.#terrain.ground, ground),
      walls: Object.fromEntries(walls),
    });
  }
}
