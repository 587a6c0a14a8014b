// Each group meets, numbers and sees creatures for itself, so that nothing it is told depends on another.
import type { Mask } from '@dodeca/maps';
import type { CreatureId, GroupId } from '@dodeca/protocol';
import { isHero } from './groups.ts';
import type { Acquaintance, Creature, Game } from './state.ts';

/** Without the number or letter that tells it from others of its kind. */
export const kindName = ({
  name,
  unmetAs,
  person,
}: Pick<Creature, 'name' | 'unmetAs' | 'person'>): string =>
  unmetAs ?? (person ? name : name.replace(/ \d+$/, ''));

/** To a group that has never seen it. Everyone knows the heroes. */
export function asStranger(creature: Creature): Acquaintance {
  const { name, unmetAs } = creature;
  if (unmetAs !== null || isHero(creature)) return { name, unmetAs, hidden: true };
  return { name: kindName(creature), unmetAs: kindName(creature), hidden: true };
}

export function knownAs({ apart }: Game, group: GroupId, creature: Creature): Acquaintance {
  const known = apart[group]?.known;
  const { name, unmetAs, hidden } = known ? (known[creature.id] ?? asStranger(creature)) : creature;
  return { name, unmetAs, hidden };
}

/** Writes into a draft. */
export function learn(
  game: Game,
  group: GroupId,
  id: CreatureId,
  news: Partial<Acquaintance>,
): void {
  const [creature, known] = [game.creatures[id], game.apart[group]?.known];
  if (!creature) return;
  if (known) known[id] = { ...knownAs(game, group, creature), ...news };
  else game.creatures[id] = { ...creature, ...news };
}

const NOTHING: Mask = {};

export const exploredBy = ({ apart, scenes }: Game, group: GroupId, scene: string): Mask =>
  (apart[group] ? apart[group].explored[scene] : scenes[scene]?.explored) ?? NOTHING;
