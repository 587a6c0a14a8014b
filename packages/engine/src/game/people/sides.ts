// Changing sides, by the GM's word or by being attacked.
import {
  type ActionOption,
  type CreatureId,
  fightsForParty,
  isNeutral,
  isOnSameSide,
} from '@dodeca/protocol';
import { groupsNear } from '../../kernel/focus.ts';
import { groupIn, groupWith, PARTY } from '../../kernel/groups.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { idsOf } from '../creatures/commands.ts';
import { fightEvents } from '../fight/events.ts';
import { joinFight } from '../fog/look.ts';
import { atHand } from '../fog/vision.ts';
import { type OpenSide, peopleEvents } from './events.ts';

/** Does the work for each group that some of them concern: one that fights, before one that does not. */
export function byGroup(
  tx: Transaction,
  creatures: Creature[],
  work: (theirs: Creature[]) => void,
): void {
  const [{ game }, open] = [tx.state, tx.group];
  const groups = creatures.map(({ id }) => {
    const creature = game.creatures[id];
    if (!creature) return open;
    const near = groupsNear(game, creature);
    const fighting = near.find((each) => groupIn(game, each).fight);
    return groupWith(game, creature) ?? fighting ?? (near.includes(open) ? open : near[0]) ?? PARTY;
  });
  for (const group of new Set(groups)) {
    tx.turnTo(group);
    work(creatures.flatMap(({ id }, index) => (groups[index] === group ? tx.creature(id) : [])));
  }
}

/** For creatures of the group in hand that are on another side now. */
export function changeSide(tx: Transaction, changing: Creature[], side: OpenSide): void {
  if (changing.length === 0) return;
  const { fight } = tx.game;
  const drawnIn = changing.filter(isNeutral).filter(atHand(tx.rules, tx.game));
  tx.emit(peopleEvents, { type: 'side-set', creatures: idsOf(changing), side });
  if (!fight) return;

  // Whoever chose one as a foe or a friend must choose again, and its own orders no longer hold.
  for (const { id } of changing) tx.emit(fightEvents, { type: 'target-dropped', creature: id });
  const creatures = idsOf(changing).filter((id) => id in fight.combatants);
  if (creatures.length > 0)
    tx.emit(
      fightEvents,
      side === 'neutral'
        ? { type: 'fight-left', creatures }
        : { type: 'fight-joined', creatures, quietly: true },
    );
  joinFight(tx, drawnIn);
}

/** Those who meant to attack it too, and now have it on their side, must choose again. */
function spareNewFriend(tx: Transaction, friend: Creature): void {
  const isOther = (id: CreatureId): boolean => id !== friend.id;
  for (const [creature, { plan }] of Object.entries(tx.game.fight?.combatants ?? {})) {
    const planner = tx.game.creatures[creature];
    if (!planner || !isOnSameSide(planner, friend)) continue;
    if (!plan?.targets.includes(friend.id) || plan.evenIfDown.includes(friend.id)) continue;
    const targets = plan.targets.filter(isOther);
    tx.emit(fightEvents, { type: 'planned', creature, plan: { ...plan, targets } });
  }
}

/** The neutrals among an action's targets take sides against its actor. Gives the targets as they now are. */
export function provoke(
  tx: Transaction,
  actor: Creature,
  { id: action, friendly }: ActionOption,
  targets: Creature[],
): Creature[] {
  const neutrals = friendly ? [] : targets.filter(isNeutral);
  if (neutrals.length === 0 || tx.rules.isHarmless?.(actor, action, tx.game.world)) return targets;
  const side = fightsForParty(actor) ? 'foes' : 'allies';
  tx.emit(peopleEvents, { type: 'side-set', creatures: idsOf(neutrals), side, attacked: true });
  joinFight(tx, neutrals);
  const now = (creatures: Creature[]): Creature[] =>
    creatures.map((each) => tx.game.creatures[each.id] ?? each);
  for (const each of now(neutrals)) spareNewFriend(tx, each);
  return now(targets);
}
