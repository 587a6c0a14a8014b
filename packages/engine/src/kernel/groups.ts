// Who is in which group. All of these take the whole game, and not one group's.
import { type ActionId, type GroupId, inWords, isHero, isMember } from '@dodeca/protocol';
import type { Creature, Game, Group, Pacing, Pending } from './state.ts';

/** The group that the others split off from. Most tables have no other. */
export const PARTY: GroupId = 'party';

export function isSplit({ apart }: Game): boolean {
  for (const _ in apart) return true;
  return false;
}

/** The party first. */
export const groupIds = ({ apart }: Game): GroupId[] => [PARTY, ...Object.keys(apart).sort()];

export const hasGroup = ({ apart }: Game, id: GroupId): boolean => id === PARTY || id in apart;

/** An undo can take a group away, and its heroes are then with the party. */
export const groupIn = (game: Game, id: GroupId): Group =>
  id === PARTY ? game : (game.apart[id] ?? game);

export const groupsAt = (game: Game, scene: string): GroupId[] =>
  groupIds(game).filter((id) => groupIn(game, id).scene === scene);

export const pacingOf = (pending: Pending, id: GroupId): Pacing =>
  id === PARTY
    ? pending
    : (pending.apart[id] ?? { step: id, autoPlay: false, phasePlay: null, dueAt: null });

export { isHero, isMember };

/** The group that it is a member of, or else the one whose fight it is in. */
export const groupWith = (game: Game, creature: Creature): GroupId | undefined =>
  isMember(creature)
    ? (creature.group ?? PARTY)
    : groupIds(game).find((id) => groupIn(game, id).fight?.combatants[creature.id]);

export const groupWaitingOn = (game: Game, action: ActionId): GroupId | undefined =>
  groupIds(game).find((id) => groupIn(game, id).procedures[action]);

export const membersOf = (game: Game, id: GroupId): Creature[] =>
  Object.values(game.creatures).filter((each) => isMember(each) && (each.group ?? PARTY) === id);

/** "Wren", "Brogg and Nix" or "Brogg and 3 others". */
export function groupName(game: Game, id: GroupId): string {
  const members = membersOf(game, id);
  const heroes = members.filter(isHero);
  const named = [heroes.filter(({ benched }) => !benched), heroes].find(([one]) => one) ?? members;
  const names = named.map((each) => (game.apart[id]?.known[each.id] ?? each).name).sort();
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : inWords(names);
}
