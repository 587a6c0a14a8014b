import type { Lens } from '@dodeca/engine';
import { type CreatureId, inWords, type Line, strong, type Telling } from '@dodeca/protocol';
import { signed } from '../figures.ts';
import { spanInWords } from '../time/clock.ts';
import { MODIFIER_SPANS } from './choices.ts';
import { isRuling, type AnyEffect, type OverrideTerms } from './overrulable.ts';

interface AboutEffect {
  creature: CreatureId | CreatureId[];
  effect: AnyEffect;
}

export interface EffectImposed extends AboutEffect {
  type: 'effect-imposed';
  /** How long it lasts; null when it has no set end. */
  seconds: number | null;
}

export interface EffectLifted extends AboutEffect {
  type: 'effect-lifted';
}

/** More are counted. */
const MOST_NAMED = 6;

/** Whoever can see an effect on a creature hears it come and go. */
function told(
  rules: OverrideTerms,
  { creature, effect }: AboutEffect,
  lens: Lens,
  line: (who: Line[number], what: Line[number], is: string) => Line,
): Telling | null {
  const names = [creature]
    .flat()
    .filter((id) => effect.kind !== 'modifier' || lens.reads(id))
    .flatMap((id) => lens.who(id)?.name ?? []);
  if (names.length === 0) return null;
  const who = strong(names.length > MOST_NAMED ? `${names.length} creatures` : inWords(names));
  return { line: line(who, strong(rules.lookOf(effect).name), names[1] ? ' are ' : ' is ') };
}

export function tellImposed(
  rules: OverrideTerms,
  event: EffectImposed,
  lens: Lens,
): Telling | null {
  const { effect, seconds } = event;
  if (!isRuling(effect) || effect.kind !== 'modifier') {
    const span = seconds === null ? [] : [` for ${spanInWords(seconds, rules.round)}`];
    return told(rules, event, lens, (who, what, is) => [
      'The GM rules that ',
      who,
      is,
      what,
      ...span,
    ]);
  }
  const lasts = effect.once ? 'roll' : seconds === null ? 'removed' : 'round';
  const terms = `${signed(effect.amount)} to ${rules.choices.targets[effect.on] ?? ''} ${MODIFIER_SPANS[lasts]}`;
  return told(rules, event, lens, (who) => [
    'The GM gives ',
    who,
    ` ${terms}: `,
    strong(effect.name),
  ]);
}

export function tellLifted(rules: OverrideTerms, event: EffectLifted, lens: Lens): Telling | null {
  const { kind } = event.effect;
  const isCondition = kind === 'condition' || kind in rules.choices.conditions;
  return told(rules, event, lens, (who, what) =>
    isCondition
      ? ['The GM rules that ', who, ' is no longer ', what]
      : ['The GM ends ', what, ' for ', who],
  );
}
