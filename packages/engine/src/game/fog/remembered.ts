// The parts of a map that a group knows otherwise than they now are.
import {
  boxOfChunk,
  COVERS,
  type Drawing,
  encloses,
  type Ground,
  type Layout,
  offset,
  placesAlong,
  placesOn,
  type Point,
  squaresIn,
} from '@dodeca/maps';
import { cached } from '@dodeca/protocol';
import type { Game, Remembrance } from '../../kernel/state.ts';
import { type Fogged, isExplored, placesBeside } from './vision.ts';

type Part = Remembrance['was'];

export const keyOf = ({ scene, kind, id }: Remembrance): string => `${scene} ${kind} ${id}`;

export const partsOf = (layout: Layout, kind: Remembrance['kind']): Record<string, Part> =>
  layout[kind];

const STEP = 0.5;
const AROUND: Point[] = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** With the places next to them, from which floor that has become rock is seen. */
function whereGroundDiffers(chunk: number, grounds: (Ground | null)[]): Point[] {
  const differs = (at: Point): boolean =>
    (['floor', 'water', 'houses', ...COVERS] as const).some(
      (layer) => new Set(grounds.map((ground) => encloses(ground?.[layer] ?? [], at))).size > 1,
    );
  return [...squaresIn(boxOfChunk(chunk), STEP)]
    .map(([x, y]): Point => [(x + 0.5) * STEP, (y + 0.5) * STEP])
    .filter(differs)
    .flatMap((at) => AROUND.map((by) => offset(at, by, STEP)));
}

function placesOfFixture(part: Part): Point[] {
  if (!part || 'floor' in part) return [];
  if ('length' in part) return placesBeside(part);
  if ('line' in part) return 'open' in part ? placesBeside(part.line) : placesAlong(part.line);
  return 'points' in part ? placesOn(part) : [part.at];
}

const placesOfChange = cached(({ kind, id, was }: Remembrance, now: Part): Point[] =>
  kind === 'ground'
    ? whereGroundDiffers(Number(id), [was, now] as (Ground | null)[])
    : [was, now].flatMap(placesOfFixture),
);

export const partNow = (layout: Layout, { kind, id }: Remembrance): Part =>
  partsOf(layout, kind)[id] ?? null;

/** Where one would have to look to notice the change. */
export const placesOf = (layout: Layout, remembrance: Remembrance): Point[] =>
  placesOfChange(remembrance, partNow(layout, remembrance));

/** Whether the change would show on a group's map. What players draw shows over the fog too. */
export function wouldShow(scene: Fogged, remembrance: Remembrance): boolean {
  const { layout } = scene;
  const part = remembrance.was ?? partNow(layout, remembrance);
  if (remembrance.kind === 'drawings' && (part as Drawing | null)?.by) return true;
  return placesOf(layout, remembrance).some((at) => isExplored(scene, at));
}

export const asRemembered = cached(
  (remembered: Game['remembered'], scene: string, layout: Layout): Layout => {
    const kinds: Partial<Record<Remembrance['kind'], Record<string, Part>>> = {};
    for (const each of Object.values(remembered)) {
      if (each.scene !== scene) continue;
      const parts = (kinds[each.kind] ??= { ...partsOf(layout, each.kind) });
      if (each.was) parts[each.id] = each.was;
      else Reflect.deleteProperty(parts, each.id);
    }
    return Object.keys(kinds).length > 0 ? { ...layout, ...(kinds as Partial<Layout>) } : layout;
  },
);
