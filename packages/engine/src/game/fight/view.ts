import {
  cached,
  type CombatantView,
  type FightView,
  type PhaseCall,
  type PlanView,
} from '@dodeca/protocol';
import { type Audience, isKnown, isReadable } from '../../kernel/audiences.ts';
import type { Plan } from '../../kernel/fight.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Game } from '../../kernel/state.ts';
import { idsOf } from '../creatures/commands.ts';
import { listView } from './list/view.ts';
import { canStillAct, type Fighter, lineUp, nextUp, phaseIndex, unready } from './order.ts';
import { targetsNow } from './targets.ts';

/** The line-up, which all views of a state share. A rehearsal writes into its fight, so rules use `lineUp`. */
export const fightersOf = cached((game: Game, rules: RuleSet) => lineUp(rules, game));

export const planView = (
  game: Game,
  audience: Audience,
  { action, name, phase, aim, words, targets }: Plan,
): PlanView => ({ action, name, phase, aim, words, targets: known(game, audience, targets) });

const known = (game: Game, audience: Audience, ids: string[]): string[] =>
  ids.filter((id) => {
    const creature = game.creatures[id];
    return creature !== undefined && isKnown(creature, audience);
  });

export function fightView(rules: RuleSet, game: Game, audience: Audience): FightView | null {
  const { fight } = game;
  if (!fight) return null;
  if (rules.turns.by === 'list') return listView(rules, game, fight, audience);
  const spot = (audience === 'gm' ? fight.cursor.secret : null) ?? fight.cursor.open;
  const now = phaseIndex(fight, spot.phase);
  const fighters = fightersOf(game, rules).filter(({ creature }) => isKnown(creature, audience));
  const isOpen = ({ creature }: Fighter): boolean => isReadable(creature, audience);
  // A foe's place on the track would give its order away, until its phase has come.
  const onTrack = fighters.filter(
    (fighter) =>
      (fighter.acted || fighter.standing) &&
      fighter.plan?.phase &&
      (isOpen(fighter) || phaseIndex(fight, fighter.plan.phase) <= now),
  );

  const combatant = (fighter: Fighter): CombatantView => {
    const { creature, plan } = fighter;
    const acted = fighter.acted && (isOpen(fighter) || onTrack.includes(fighter));
    const view: CombatantView = { acted, plan: null };
    if (fighter.routed) view.routed = true;
    if (!plan || !isOpen(fighter)) return view;
    view.plan = planView(game, audience, plan);
    if (plan.aim && canStillAct(fighter))
      view.plan.targets = known(game, audience, idsOf(targetsNow(rules, game, creature, plan)));
    return view;
  };
  const combatants: FightView['combatants'] = {};
  for (const fighter of fighters) combatants[fighter.creature.id] = combatant(fighter);
  const actors: FightView['actors'] = {};
  for (const { id } of fight.phases) actors[id] = [];
  for (const { creature, plan } of onTrack) actors[plan?.phase ?? '']?.push(creature.id);

  // Beyond this phase, the party cannot be told who is next without hearing who is not.
  const next = nextUp(fight, onTrack);
  const nextIsKnown = audience === 'gm' || phaseIndex(fight, next?.plan?.phase ?? null) <= now;
  const [acting] = known(game, audience, spot.acting ? [spot.acting.creature] : []);

  return {
    round: fight.round,
    phase: spot.phase,
    phases: fight.phases,
    actors,
    combatants,
    acting:
      acting && spot.acting
        ? { creature: acting, targets: known(game, audience, spot.acting.targets) }
        : null,
    next: nextIsKnown ? (next?.creature.id ?? null) : null,
    unready: now === 0 ? unready(fighters.filter(isOpen)).map(({ creature }) => creature.id) : [],
  };
}

/** The phases that began between two of one audience's views, so it can tell of nothing more. */
export function phasesBetween(before: FightView | null, after: FightView | null): PhaseCall[] {
  if (!after || (before?.round === after.round && before.phase === after.phase)) return [];
  const calls = ({ round, phases }: FightView): PhaseCall[] =>
    phases.map(({ id }) => ({ round, phase: id }));
  const index = ({ phases, phase }: FightView): number =>
    phases.findIndex(({ id }) => id === phase);
  const end = index(after) + 1;
  if (before?.round === after.round - 1) {
    return [...calls(before).slice(index(before) + 1), ...calls(after).slice(0, end)];
  }
  const forwards = before?.round === after.round && index(before) < index(after);
  return calls(after).slice(forwards ? index(before) + 1 : end - 1, end);
}
