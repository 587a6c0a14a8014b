import type { RuleSet } from '@dodeca/engine';
import type { EffectEvent } from '../effects/events.ts';
import type { RulingChoices } from './choices.ts';
import type { Ruling } from './overrulable.ts';

/** A modifier that the GM forgot is an effect like any other, for as long as the corrected action takes. */
export const missedModifiers = ({ targets }: RulingChoices): RuleSet['missed'] => ({
  occasions: targets,
  impose(play, id, { creature, name, amount, on }) {
    const effect: Ruling = { kind: 'modifier', name, amount, on, until: null };
    play.record({ type: 'effect-set', creature, id, effect } satisfies EffectEvent<Ruling>);
  },
  lift(play, id, creature) {
    play.record({ type: 'effect-ended', creature, id } satisfies EffectEvent<Ruling>);
  },
});
