// What a view has of groups besides its own.
import { cached, type GroupCard, type GroupId } from '@dodeca/protocol';
import { idsOf } from '../game/creatures/commands.ts';
import { byName } from '../game/creatures/names.ts';
import { thresholdsIn } from '../game/exits/offers.ts';
import { isPlanning, unready, victor } from '../game/fight/order.ts';
import { fightersOf } from '../game/fight/view.ts';
import { listenerOf } from '../game/groups/turning.ts';
import { questionFor } from '../game/prompts/questions.ts';
import type { Audience } from '../kernel/audiences.ts';
import { gameOf, groupsNear, knownTo, stateOf } from '../kernel/focus.ts';
import { groupName, isHero, isSplit } from '../kernel/groups.ts';
import { groupsOf, lookedAt } from '../kernel/readers.ts';
import { projectRecord } from '../kernel/records.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature, Game, Seat, TableState } from '../kernel/state.ts';
import { playerOf, runs } from '../table/seats/control.ts';

const NOBODY = {};

/**
 * The creatures that are no part of a group's game. Its players get those whom they see, and the GM
 * all of them, each as the group that has it knows it.
 */
export function othersShown(
  rules: RuleSet,
  audience: Audience,
  game: Game,
  group: GroupId,
): Game['creatures'] {
  if (!isSplit(game)) return NOBODY;
  const own = gameOf(rules, game, group).creatures;
  return projectRecord(game.creatures, (creature, id) => {
    if (id in own) return null;
    const [knower = group] = audience === 'gm' ? groupsNear(game, creature) : [];
    const known = knownTo(rules, game, knower).creatures[id] ?? null;
    return audience === 'gm' || !known?.hidden ? known : null;
  });
}

export const withOthers = cached((own: Game['creatures'], others: Game['creatures']) =>
  others === NOBODY ? own : { ...own, ...others },
);

function waitingFor(
  rules: RuleSet,
  seat: Seat,
  { room, game, pending }: TableState,
): string | null {
  const isGm = seat.role === 'gm';
  const isSeats = (creature: Creature | undefined): boolean =>
    creature !== undefined && (isGm ? !playerOf(room.seats, creature) : runs(seat, creature));
  const isAsked = Object.values(pending.prompts).some((prompt) =>
    prompt.timedOut || questionFor(rules, game, prompt)?.gmOnly
      ? isGm
      : isSeats(game.creatures[prompt.creature]),
  );
  if (isAsked || (isGm && thresholdsIn(game).some(({ stance }) => stance === 'asked')))
    return 'an answer';
  if (Object.values(pending.awaited).some(({ wanted }) => isSeats(game.creatures[wanted.by])))
    return 'dice';
  if (!game.fight || Object.keys({ ...pending.prompts, ...pending.awaited }).length > 0)
    return null;

  const { fight } = game;
  const isUp = (id: string): boolean =>
    isSeats(game.creatures[id]) && fight.combatants[id]?.doneIn !== fight.round;
  if (!isGm && fight.cursor.open.row?.some(isUp)) return 'a turn';
  const fighters = fightersOf(game, rules);
  // The victor counts hidden foes, so only the GM's card may depend on it.
  if (isGm && victor(fighters, game)) return 'the end of the fight';
  const idle = isPlanning(game.fight) ? unready(fighters) : [];
  if (idle.some(({ creature }) => isSeats(creature))) return isGm ? 'orders' : 'a plan';
  return isGm && idle.length === 0 && pending.dueAt === null ? 'the next turn' : null;
}

export function groupCards(rules: RuleSet, seat: Seat, whole: TableState): GroupCard[] | undefined {
  if (!isSplit(whole.game)) return undefined;
  const listener = listenerOf(seat);
  const groups = groupsOf(whole, listener);
  if (groups.length < 2) return undefined;
  return groups.map((id) => {
    const state = stateOf(rules, whole, id);
    const { creatures, scene, fight } = state.game;
    return {
      id,
      name: groupName(whole.game, id),
      heroes: idsOf(Object.values(creatures).filter(isHero).sort(byName)),
      scene,
      round: fight?.round ?? null,
      waiting: waitingFor(rules, seat, state),
      open: id === lookedAt(whole, listener),
    };
  });
}
