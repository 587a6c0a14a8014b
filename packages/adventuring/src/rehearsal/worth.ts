// What effects are worth to a creature that is left to itself, roughly and in HP.
import { roll, seededDice } from '@dodeca/dice';
import {
  type AttackTraits,
  type Recurring,
  sameWord,
  type Working,
  type WorkingOf,
} from '../abilities/ability.ts';
import { resistanceTo } from '../abilities/held.ts';
import type { WithAbilities } from '../abilities/rules.ts';
import { stoppedBy } from '../abilities/stopped.ts';
import { sumOf } from '../figures.ts';

type Sheet = WithAbilities['sheet'];

/** What its user makes of all that is not counted in HP. */
export interface Weights<Own extends Sheet> {
  /** About how often a save fails. */
  fails: number;
  /** Of each point of a modifier, for a round. */
  point: number;
  /** Of a condition that neither hurts nor stops, for a round. */
  mark: number;
  /** Of the turns that a condition would cost its bearer in so many rounds. */
  lostTurns(bearer: Own, condition: WorkingOf<'condition'>, rounds: number): number;
}

const SAMPLES = 200;
/** Of a turn that is lost or won back, and of a creature that comes to help. */
const WORTH = { turn: 5, helper: 5 };
/** No fight is planned further ahead. */
export const ROUNDS_AHEAD = 3;

export const ABILITY_WEIGHTS: Weights<Sheet> = {
  fails: 0.55,
  point: 0.7,
  mark: 0.7,
  lostTurns: (bearer, { losesTurns }, rounds) =>
    losesTurns && !stoppedBy(bearer, -Infinity) ? rounds * WORTH.turn : 0,
};

const means = new Map<string, number>();

/** By sampling, as it can be any formula. `shift` is added to each roll, which stops at 0. */
export function meanOf(formula: string, shift = 0): number {
  const key = `${shift} ${formula}`;
  let mean = means.get(key);
  if (mean === undefined) {
    const dice = seededDice(0);
    const totals = Array.from({ length: SAMPLES }, () => roll(formula, dice).total + shift);
    means.set(key, (mean = totals.reduce((sum, total) => sum + Math.max(0, total), 0) / SAMPLES));
  }
  return mean;
}

const bears = ({ effects }: Sheet, name: string): boolean =>
  Object.values(effects).some((each) =>
    sameWord('name' in each ? String(each.name) : each.kind, name),
  );

function worthUnsaved<Own extends Sheet>(
  weights: Weights<Own>,
  working: Working,
  name: string,
  target: Own,
): number {
  const rounds = Math.min(ROUNDS_AHEAD, ('rounds' in working && working.rounds) || Infinity);
  const mean = ({ amount, bonuses = [] }: Recurring): number => meanOf(amount, sumOf(bonuses));
  switch (working.kind) {
    case 'damage': {
      const times = resistanceTo(target, working.of)?.times ?? 1;
      return Math.min(target.hp, mean(working) * times) * (working.drains ? 1.5 : 1);
    }
    case 'heal':
      return Math.min(target.maxHp - target.hp, mean(working));
    case 'condition': {
      if (bears(target, working.name)) return 0;
      const each = worthOn(weights, working.eachRound ?? [], name, target);
      return rounds * each + weights.lostTurns(target, working, rounds) || rounds * weights.mark;
    }
    case 'modifier':
      return bears(target, name) ? 0 : rounds * Math.abs(working.amount) * weights.point;
    case 'cure':
      return working.names.some((each) => bears(target, each)) ? WORTH.turn : 0;
    case 'summon':
      return meanOf(working.count) * WORTH.helper;
    default:
      return 0;
  }
}

/** How much they would change for the target, for good or ill. `name` is their ability's. */
export function worthOn<Own extends Sheet>(
  weights: Weights<Own>,
  does: Working[],
  name: string,
  target: Own,
): number {
  return does.reduce((sum, working) => {
    const save = 'save' in working ? working.save : undefined;
    const share = !save ? 1 : save.halves ? (1 + weights.fails) / 2 : weights.fails;
    return sum + share * worthUnsaved(weights, working, name, target);
  }, 0);
}

/** Of one hit with an attack whose plain damage is worth so much. */
export const worthOfHit = (
  plain: number,
  { of, onHit = [] }: AttackTraits,
  name: string,
  target: Sheet,
): number =>
  Math.min(plain * (resistanceTo(target, of)?.times ?? 1), target.hp) +
  worthOn(ABILITY_WEIGHTS, onHit, name, target);
