import { doorwaysOf } from '../doorways.ts';
import { boxAround, grown, squaresIn, type Box } from '../geometry/boxes.ts';
import { along, lengthened, lengthOf, meets, type Segment } from '../geometry/lines.ts';
import { between, straightDistance, type Point } from '../geometry/points.ts';
import { stopsSight, type Door, type Layout } from '../layout.ts';

// Walls and doors, filed by cell. It is a cache, made again for whichever of them has changed.

export interface Barrier {
  /** A little longer than it is, since outlines in map files can miss closing by a hair. */
  line: Segment;
  source: Segment;
  sight: boolean;
  movement: boolean;
  /** To the eye. A shut secret door is a wall. */
  is: 'rock' | 'wall' | 'door';
}

/** What a barrier is asked to stop. Any door bounds a room, open or not. */
export type Stops = 'sight' | 'movement' | 'room';

const OVERLAP = 0.01;
const ROW = 1024;
const NONE: Barrier[] = [];

type Filed = Map<number, Barrier[]>;

function file(barriers: Omit<Barrier, 'line'>[]): Filed {
  const cells: Filed = new Map();
  for (const each of barriers) {
    const barrier = { ...each, line: lengthened(each.source, OVERLAP) };
    const steps = Math.ceil(lengthOf(barrier.line));
    for (let step = 0; step < steps; step++) {
      const stretch = boxAround([
        along(barrier.line, step / steps),
        along(barrier.line, (step + 1) / steps),
      ]);
      for (const [x, y] of squaresIn(grown(stretch, OVERLAP), 1)) {
        const list = cells.get(y * ROW + x) ?? [];
        // A spread would leave room for sixteen more.
        if (list.at(-1) !== barrier) cells.set(y * ROW + x, list.concat(barrier));
      }
    }
  }
  return cells;
}

function filer<Source extends object>(
  list: (source: Source) => Omit<Barrier, 'line'>[],
): (source: Source) => Filed {
  const known = new WeakMap<Source, Filed>();
  return (source) => {
    const filed = known.get(source) ?? file(list(source));
    known.set(source, filed);
    return filed;
  };
}

const solid =
  (is: Barrier['is']) =>
  (source: Segment): Omit<Barrier, 'line'> => ({ source, sight: true, movement: true, is });

const fileRock = filer((ground: Layout['ground']) =>
  Object.values(ground).flatMap(({ walls }) => walls.map(solid('rock'))),
);
const fileWalls = filer((walls: Layout['walls']) => Object.values(walls).map(solid('wall')));
const fileDoors = filer((leaves: Door[]) =>
  leaves.map((door) => ({
    source: door.line,
    sight: stopsSight(door),
    movement: !door.open,
    is: door.kind === 'secret' ? 'wall' : 'door',
  })),
);

type Walled = Pick<Layout, 'ground' | 'walls' | 'doors'>;

export class Barriers {
  readonly of: Walled;
  readonly #layers: Filed[];
  readonly #cells: Filed = new Map();

  constructor({ ground, walls, doors }: Walled) {
    this.of = { ground, walls, doors };
    const standing = doorwaysOf(this.of);
    this.#layers = [fileRock(ground), fileWalls(standing.walls), fileDoors(standing.leaves)];
  }

  at(x: number, y: number): readonly Barrier[] {
    const cell = y * ROW + x;
    let found = this.#cells.get(cell);
    if (!found) {
      found = this.#layers.flatMap((layer) => layer.get(cell) ?? NONE);
      this.#cells.set(cell, found.length > 0 ? found : NONE);
    }
    return found;
  }

  /** Whether anything stands between two places. */
  stop(what: Stops, from: Point, to: Point): boolean {
    const steps = Math.ceil(straightDistance(from, to)) || 1;
    for (let step = 0, last = from; step < steps; step++) {
      const next = between(from, to, (step + 1) / steps);
      for (let y = Math.floor(Math.min(last[1], next[1])); y <= Math.max(last[1], next[1]); y++) {
        for (let x = Math.floor(Math.min(last[0], next[0])); x <= Math.max(last[0], next[0]); x++) {
          if (
            this.at(x, y).some(
              (each) => (what === 'room' || each[what]) && meets(each.line, from, to),
            )
          )
            return true;
        }
      }
      last = next;
    }
    return false;
  }

  within(box: Box): Barrier[] {
    return [...new Set([...squaresIn(box, 1)].flatMap(([x, y]) => this.at(x, y)))];
  }

  /** What stops sight with floor on both sides: thin walls, and unless only `walls` are wanted, shut doors. */
  screensIn(box: Box, only?: 'walls'): Segment[] {
    return this.within(box).flatMap(({ is, sight, source }) =>
      sight && (is === 'wall' || (is === 'door' && !only)) ? [source] : [],
    );
  }
}

const known = new WeakMap<Layout['doors'], Barriers>();

/** The same object for as long as the walls and doors stay the same. */
export function barriersOf(layout: Walled): Barriers {
  let barriers = known.get(layout.doors);
  if (barriers?.of.ground !== layout.ground || barriers.of.walls !== layout.walls) {
    known.set(layout.doors, (barriers = new Barriers(layout)));
  }
  return barriers;
}
