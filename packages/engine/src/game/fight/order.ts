import {
  type Camp,
  campOf,
  isAlly,
  isMember,
  isNeutral,
  isOfParty,
  type PhaseId,
} from '@dodeca/protocol';
import type { Combatant, Fight } from '../../kernel/fight.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import { byName } from '../creatures/names.ts';

/** A combatant with all that decides when it acts. */
export interface Fighter extends Combatant {
  creature: Creature;
  standing: boolean;
  routed: boolean;
  acted: boolean;
  initiative: number;
}

export const phaseIndex = (fight: Pick<Fight, 'phases'>, phase: PhaseId | null): number =>
  fight.phases.findIndex(({ id }) => id === phase);

export const isPlanning = (fight: Fight): boolean =>
  fight.cursor.secret === null && phaseIndex(fight, fight.cursor.open.phase) === 0;

export function fighterOf(rules: RuleSet, game: Game, id: string): Fighter | null {
  const { fight } = game;
  const [creature, combatant] = [game.creatures[id], fight?.combatants[id]];
  if (!fight || !creature || !combatant) return null;
  // Named one by one: a spread that gains fields took a fifth of a rehearsal's time.
  const { plan, lastPlan, precedence } = combatant;
  const { turns } = rules;
  return {
    plan,
    lastPlan,
    precedence,
    creature,
    standing: rules.footing(creature.sheet) === 'standing',
    routed: rules.isRouted?.(creature.sheet) ?? false,
    acted: fight.actedIn[id] === fight.round,
    initiative: turns.by === 'plans' ? turns.initiative(creature) : 0,
  };
}

/** Until the GM says otherwise, heroes go first, then their allies, then foes. */
export const rankAmongEquals = ({
  precedence,
  creature,
}: Pick<Fighter, 'precedence' | 'creature'>): number =>
  precedence ?? (isOfParty(creature) ? -2 : isAlly(creature) ? -1 : Number.MAX_SAFE_INTEGER);

/** Everyone in the fight, in the order that they would act within one phase. */
export const lineUp = (rules: RuleSet, game: Game): Fighter[] =>
  Object.keys(game.fight?.combatants ?? {})
    .map((id) => fighterOf(rules, game, id))
    .filter((fighter) => fighter !== null)
    .sort(
      (a, b) =>
        b.initiative - a.initiative ||
        rankAmongEquals(a) - rankAmongEquals(b) ||
        byName(a.creature, b.creature),
    );

export const canStillAct = ({ standing, acted }: Fighter): boolean => standing && !acted;

/** Worked out afresh each time, so that coming, going and falling cannot skip or repeat a turn. */
export function nextUp(fight: Fight, fighters: Fighter[]): Fighter | null {
  for (const { id } of fight.phases) {
    const next = fighters.find((fighter) => canStillAct(fighter) && fighter.plan?.phase === id);
    if (next) return next;
  }
  return null;
}

/** Hidden strangers lie in wait until they are given an order, and hold nobody up. */
export const unready = (fighters: Fighter[]): Fighter[] =>
  fighters.filter(
    ({ standing, acted, plan, creature }) =>
      standing && !acted && !plan && (isMember(creature) || !creature.hidden),
  );

/** It has yet to attack a neutral, who will then fight back. */
const picksQuarrel = (fighter: Fighter, { creatures }: Game): boolean =>
  canStillAct(fighter) &&
  (fighter.plan?.targets ?? []).some(
    (id) => creatures[id] && isNeutral(creatures[id]) && !fighter.plan?.evenIfDown.includes(id),
  );

export function victor(fighters: Fighter[], game: Game): Camp | null {
  const camps = new Set(
    fighters.flatMap(({ standing, routed, creature }) =>
      standing && !routed ? (campOf(creature) ?? []) : [],
    ),
  );
  if (camps.size === 2 || fighters.some((each) => picksQuarrel(each, game))) return null;
  return camps.has('foes') ? 'foes' : 'party';
}

export function ties(fighters: Fighter[]): Fighter[][] {
  const groups = new Map<number, Fighter[]>();
  for (const fighter of fighters.filter(({ standing }) => standing)) {
    groups.set(fighter.initiative, [...(groups.get(fighter.initiative) ?? []), fighter]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
