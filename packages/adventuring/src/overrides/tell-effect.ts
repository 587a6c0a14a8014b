import type { Lens } from '@dodeca/engine';
import { strong, type CreatureId, type Line, type Telling } from '@dodeca/protocol';
import { signed } from '../figures.ts';
import { spanInWords } from '../time/clock.ts';
import { MODIFIER_SPANS } from './choices.ts';
import { isRuling, type AnyEffect, type OverrideTerms } from './overrulable.ts';

interface AboutEffect {
  creature: CreatureId;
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

/** Whoever can see an effect on a creature hears it come and go. */
function told(
  rules: OverrideTerms,
  { creature, effect }: AboutEffect,
  lens: Lens,
  line: (who: Line[number], what: Line[number]) => Line,
): Telling | null {
  const who = lens.who(creature);
  if (!who || (effect.kind === 'modifier' && !lens.reads(creature))) return null;
  return { line: line(strong(who.name), strong(rules.lookOf(effect).name)) };
}

export function tellImposed(
  rules: OverrideTerms,
  event: EffectImposed,
  lens: Lens,
): Telling | null {
  const { effect, seconds } = event;
  if (!isRuling(effect) || effect.kind !== 'modifier') {
    const span = seconds === null ? [] : [` for ${spanInWords(seconds, rules.round)}`];
    return told(rules, event, lens, (who, what) => [
      'The GM rules that ',
      who,
      ' is ',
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
