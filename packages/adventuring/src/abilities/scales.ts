// Amounts that grow with a spell's caster become plain ones before they are rolled or shown.
import type { Modifier } from '@dodeca/protocol';
import { signed } from '../figures.ts';
import { ABILITY_LIMITS, type Recurring, type Working } from './ability.ts';

/** What a scale comes to for one caster. */
export interface Measure {
  times: number;
  /** Given how many dice are rolled in all. */
  bonuses(dice: number): Modifier[];
}

export type Measures = (scale: string) => Measure;

const PLAIN = /^(?:(\d*)d(\d{1,3})([+-]\d{1,3})?|(\d{1,3}))$/;

function partsOf(amount: string): { dice: number; sides: string; flat: number } | null {
  const [whole, dice, sides = '', added, alone] = PLAIN.exec(amount.replaceAll(' ', '')) ?? [];
  if (whole === undefined) return null;
  return { dice: dice === '' ? 1 : Number(dice ?? 0), sides, flat: Number(added ?? alone ?? 0) };
}

export const isScalable = (amount: string): boolean =>
  (partsOf(amount)?.dice ?? Infinity) <= ABILITY_LIMITS.scaledDice;

export function scaledAmount(
  amount: string,
  measure: Measure,
): { amount: string; bonuses: Modifier[] } {
  const parts = partsOf(amount);
  if (!parts) return { amount, bonuses: [] };
  const [dice, flat] = [parts.dice * measure.times, parts.flat * measure.times];
  return {
    amount: dice > 0 ? `${dice}d${parts.sides}${signed(flat)}` : String(flat),
    bonuses: measure.bonuses(dice),
  };
}

const scaledRoll = ({ scale, ...rest }: Recurring, measures: Measures): Recurring =>
  scale ? { ...rest, ...scaledAmount(rest.amount, measures(scale)) } : rest;

export const scaled = (does: Working[], measures: Measures): Working[] =>
  does.map((each) => {
    if (each.kind === 'damage' || each.kind === 'heal') return scaledRoll(each, measures);
    if (each.kind !== 'condition' || !each.eachRound) return each;
    return { ...each, eachRound: each.eachRound.map((one) => scaledRoll(one, measures)) };
  });
