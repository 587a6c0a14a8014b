import { type CreatureId, type GroupId, isAlly, LIMITS } from '@dodeca/protocol';
import { groupIds, groupWith, isHero, isMember, PARTY } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { anyNamed, idsOf } from '../creatures/commands.ts';
import { followersOf } from '../creatures/deeds.ts';
import { fightEvents } from '../fight/events.ts';
import { partyOf } from '../fog/vision.ts';
import { questionFor } from '../prompts/questions.ts';
import { groupEvents } from './events.ts';

/** A hero, or an ally that goes with the party. */
const goesByItself = (creature: Creature): boolean => isMember(creature) && !creature.follows;

/** The named heroes and hirelings, by their groups. A follower goes with its hero, so naming it adds nothing. */
export function heroesNamed(tx: Transaction, ids: CreatureId[]): Map<GroupId, Creature[]> {
  const named = anyNamed(tx, ids);
  const odd = named.find(
    (each) => !goesByItself(each) && !(isMember(each) && ids.includes(each.follows ?? '')),
  );
  if (odd)
    refuse(isMember(odd) ? `${odd.name} goes where its hero goes.` : `${odd.name} is not a hero.`);
  const { game } = tx.state;
  const byGroup = groupIds(game).map((group): [GroupId, Creature[]] => [
    group,
    named.filter((each) => goesByItself(each) && (groupWith(game, each) ?? PARTY) === group),
  ]);
  return new Map(byGroup.filter(([, heroes]) => heroes.length > 0));
}

export const withFollowers = ({ known }: Transaction, heroes: Creature[]): Creature[] =>
  heroes.flatMap((hero) => [hero, ...followersOf(known, hero).filter(isMember)]);

/** The allies that are lent to a player whose heroes in the group in hand all leave. */
function lentTo({ game }: Transaction, leaving: Creature[]): Creature[] {
  const isLeaving = ({ id }: Creature): boolean => leaving.some((each) => each.id === id);
  return partyOf(game).filter((ally) => {
    if (!isAlly(ally) || ally.lentTo === null || isLeaving(ally)) return false;
    const heroes = partyOf(game).filter(
      (each) => isHero(each) && (each.lentTo ?? each.owner) === ally.lentTo,
    );
    return heroes.length > 0 && heroes.every(isLeaving);
  });
}

/** Whether no other hero of the group in hand is on the map. */
export const isWholeGroup = ({ game }: Transaction, heroes: Creature[]): boolean =>
  partyOf(game).every((each) => !isHero(each) || heroes.some(({ id }) => id === each.id));

/** All who go when these heroes of the group in hand do. */
export function leaversWith(tx: Transaction, heroes: Creature[]): CreatureId[] {
  const others = isWholeGroup(tx, heroes) ? partyOf(tx.game) : lentTo(tx, heroes);
  return [...new Set(idsOf([...withFollowers(tx, heroes), ...others]))];
}

/** A question stays with its group, so whoever left would be let off it, and off a trap's roll too. */
export function checkNoneAsked(tx: Transaction, leavers: CreatureId[]): void {
  const { prompts, awaited } = tx.pending;
  const asked = Object.values(prompts)
    .flatMap((prompt) => (questionFor(tx.rules, tx.game, prompt)?.gmOnly ? [] : prompt.creature))
    .concat(Object.values(awaited).map(({ wanted }) => wanted.by))
    .find((id) => leavers.includes(id));
  if (asked) refuse(`${tx.creature(asked).name} has a question to answer first.`);
}

/** Makes a group of some heroes of the one in hand, unless they are all of it, and turns to theirs. */
export function setApart(tx: Transaction, named: Creature[]): GroupId {
  const [parent, heroes] = [tx.group, named.filter(({ benched }) => !benched)];
  if (isWholeGroup(tx, heroes)) return parent;
  if (heroes.length === 0) refuse(`${named[0]?.name} is on the bench.`);
  if (groupIds(tx.state.game).length >= LIMITS.groups)
    refuse(`The party can split into ${LIMITS.groups} groups at most.`);

  const [group, creatures] = [tx.env.id(), leaversWith(tx, heroes)];
  checkNoneAsked(tx, creatures);
  const fighting = creatures.filter((id) => tx.game.fight?.combatants[id]);
  if (fighting.length > 0) tx.emit(fightEvents, { type: 'fight-left', creatures: fighting });
  tx.emit(groupEvents, { type: 'leave-taken', heroes: idsOf(heroes) });
  tx.emit(groupEvents, { type: 'group-split', group, creatures });
  tx.turnTo(parent);
  tx.turnTo(group);
  return group;
}
