import { chunksIn } from './chunks.ts';
import { boxOf, type Size } from './geometry/boxes.ts';
import type { Point } from './geometry/points.ts';
import { edgesOf, ringOf, type Shape } from './geometry/shapes.ts';
import { bareLayout, pointsOf, type FixtureKind, type Fixtures, type Layout } from './layout.ts';

/** Words at a spot. At a table they become a page and its pin. */
export interface Note {
  at: Point;
  text: string;
}

type Furniture = { [Kind in Exclude<FixtureKind, 'notes'>]?: Fixtures[Kind][] };

/** A dungeon as someone describes it: shapes and lists, before there are chunks and ids. */
export interface Plan extends Size, Furniture {
  notes?: Note[];
  floor: Shape[];
  water: Shape[];
  starts?: Layout['starts'];
}

/** Ids go by place, since a number in a list would tell how many others there are. */
export function byPlace<Fixture extends Fixtures[FixtureKind]>(
  fixtures: Fixture[] = [],
): Record<string, Fixture> {
  const record: Record<string, Fixture> = {};
  const uses = new Map<string, number>();
  for (const fixture of fixtures) {
    const place = (pointsOf(fixture)[0] ?? [0, 0])
      .map((value) => Math.abs(Math.round(value * 100)).toString(36))
      .join('-');
    const earlier = uses.get(place) ?? 0;
    uses.set(place, earlier + 1);
    record[earlier > 0 ? `${place}-${earlier}` : place] = fixture;
  }
  return record;
}

export const furnished = (plan: Plan, ground: Layout['ground']): Layout => ({
  ...bareLayout(plan),
  ground,
  walls: byPlace(plan.walls),
  doors: byPlace(plan.doors),
  stairs: byPlace(plan.stairs),
  props: byPlace(plan.props),
  lights: byPlace(plan.lights),
  ...(plan.starts && { starts: plan.starts }),
});

/** Good only to look at: its shapes still overlap. It spares a browser the code that merges them. */
export function sketchOf(plan: Plan): Layout {
  const floor = plan.floor.map(ringOf);
  const ground = { floor, walls: floor.flatMap(edgesOf), water: plan.water.map(ringOf) };
  return furnished(plan, Object.fromEntries(chunksIn(boxOf(plan)).map((chunk) => [chunk, ground])));
}
