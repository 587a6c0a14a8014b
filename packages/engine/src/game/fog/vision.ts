import {
  barriersOf,
  cellCentre,
  covers,
  type Eye,
  type Layout,
  type Mask,
  normalOf,
  offset,
  placesAlong,
  type Point,
  type Segment,
  Sight,
} from '@dodeca/maps';
import { cached } from '@dodeca/protocol';
import { isMember } from '../../kernel/groups.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game, Scene } from '../../kernel/state.ts';
import { sceneOf } from '../scenes/scene.ts';

// What the party can see. It follows from the game, and is never stored.

const partyAmong = cached((creatures: Game['creatures']) =>
  Object.values(creatures).filter((each) => isMember(each) && !each.benched),
);

/** Those of it who are on the map. */
export const partyOf = ({ creatures }: Game): Creature[] => partyAmong(creatures);

const byId = (a: Creature, b: Creature): number => (a.id < b.id ? -1 : 1);

const latest = new WeakMap<Layout, { key: string; sight: Sight }>();

/** A concealed hero adds nothing, or the others could tell where it is. */
const sightOf = cached(({ layout, tokens, dark }: Scene, party: Creature[], rules: RuleSet) => {
  const eyes: Record<string, Eye> = {};
  // Sorted, since the order in which they came could tell of one who was hidden.
  for (const { id, concealed, bystander, sheet } of party.toSorted(byId)) {
    const at = tokens[id];
    if (at && !concealed && !bystander)
      eyes[id] = { at: cellCentre(at), light: rules.light?.(sheet) ?? 0 };
  }
  const key = JSON.stringify([dark, eyes]);
  let known = latest.get(layout);
  if (known?.key !== key)
    latest.set(layout, (known = { key, sight: new Sight(layout, eyes, dark) }));
  return known.sight;
});

export const partySight = (rules: RuleSet, game: Game): Sight =>
  sightOf(sceneOf(game), partyOf(game), rules);

const NOTHING: Mask = {};

/** As much of a scene as says what is known of its map. */
export type Fogged = Pick<Scene, 'layout' | 'fog' | 'explored' | 'showing'>;

/** A scene whose picture is held back is to the party as if none of it were revealed. */
export const fogOf = (scene: Fogged): Pick<Scene, 'fog' | 'explored'> =>
  scene.showing === 'held' ? { fog: 'hand', explored: NOTHING } : scene;

export function isExplored(scene: Fogged, point: Point): boolean {
  const { fog, explored } = fogOf(scene);
  return fog === 'none' || covers(explored, point);
}

const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Says whether the party would see a token of some size, at a place in its scene. */
export function lookout(rules: RuleSet, game: Game): (at: Point, size?: number) => boolean {
  const { layout } = sceneOf(game);
  const { fog, explored } = fogOf(sceneOf(game));
  if (fog === 'none') return () => true;
  const sight = fog === 'sight' ? partySight(rules, game) : null;
  const sees = (point: Point): boolean => sight?.takesIn(point) ?? covers(explored, point);

  return (at, size = 1) => {
    const centre = cellCentre(at);
    if (size === 1) return sees(centre);
    const limbs = CORNERS.map((corner) => offset(centre, corner, (size - 1) / 2));
    return (
      sees(centre) ||
      limbs.some((limb) => sees(limb) && !barriersOf(layout).stop('sight', centre, limb))
    );
  };
}

/** Says whether a creature is where the party would see it, were it not concealed. */
export function atHand(rules: RuleSet, game: Game): (creature: Creature) => boolean {
  const [{ tokens }, sees] = [sceneOf(game), lookout(rules, game)];
  return (creature) => {
    const at = tokens[creature.id];
    const isOwn = isMember(creature) && creature.id in game.creatures;
    return isOwn || (at !== undefined && sees(at, creature.size));
  };
}

/** Just off both faces of a door, which itself lies between the grains. */
export const placesBeside = (line: Segment): Point[] =>
  placesAlong(line).flatMap((at) => [0.2, -0.2].map((side) => offset(at, normalOf(line), side)));
