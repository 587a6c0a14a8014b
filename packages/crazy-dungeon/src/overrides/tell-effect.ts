import { signed } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, type Line, strong, type Telling } from '@dodeca/protocol';
import type { Effect } from '../effects/effect.ts';
import { lookOf } from '../effects/view.ts';
import { spanText } from '../time/clock.ts';
import { MODIFIER_SPANS, MODIFIER_TARGETS } from './choices.ts';

interface AboutEffect {
  creature: CreatureId;
  effect: Effect;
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
  { creature, effect }: AboutEffect,
  lens: Lens,
  line: (who: Line[number], what: Line[number]) => Line,
): Telling | null {
  const who = lens.who(creature);
  if (!who || (effect.kind === 'modifier' && !lens.reads(creature))) return null;
  return { line: line(strong(who.name), strong(lookOf(effect).name)) };
}

export function tellImposed(event: EffectImposed, lens: Lens): Telling | null {
  const { effect, seconds } = event;
  if (effect.kind !== 'modifier') {
    const span = seconds === null ? [] : [` for ${spanText(seconds)}`];
    return told(event, lens, (who, what) => ['The GM marks ', who, ' as ', what, ...span]);
  }
  const lasts = effect.once ? 'roll' : seconds === null ? 'removed' : 'round';
  const terms = `${signed(effect.amount)} to ${MODIFIER_TARGETS[effect.on]} ${MODIFIER_SPANS[lasts]}`;
  return told(event, lens, (who) => ['The GM gives ', who, ` ${terms}: `, strong(effect.name)]);
}

export const tellLifted = (event: EffectLifted, lens: Lens): Telling | null =>
  told(event, lens, (who, what) => ['The GM ends ', what, ' on ', who]);
