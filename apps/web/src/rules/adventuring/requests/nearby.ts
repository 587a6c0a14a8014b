import { areNearby, type Point, standTogether } from '@dodeca/maps';
import { type CreatureView, isMember, type TableView } from '@dodeca/protocol';

/** Those of `all` who are with any of `others` or just beyond a door, and whoever stands with those. */
export function nearby(
  { scene, tokens }: Pick<TableView, 'scene' | 'tokens'>,
  all: CreatureView[],
  others: CreatureView[],
): CreatureView[] {
  // With the map put away, all are there but those whom the party cannot see.
  if (!scene) return all.filter((each) => !each.hidden || isMember(each));
  const linked = (one: CreatureView, some: CreatureView[], link: typeof areNearby): boolean => {
    const from = tokens[one.id];
    const places = some.flatMap(({ id }): Point[] => (tokens[id] ? [tokens[id]] : []));
    return from !== undefined && places.some((to) => link(scene.layout, from, to));
  };
  const watched = scene.fog === 'sight' && others.some(isMember);
  const inSight = (each: CreatureView): boolean =>
    watched && !isMember(each) && !each.hidden && each.id in tokens;
  const first = all.filter((each) => inSight(each) || linked(each, others, areNearby));
  return all.filter((each) => first.includes(each) || linked(each, first, standTogether));
}
