import { copyOf } from '@dodeca/engine';
import { onSheet, type RuleEvents } from '../assembly/feature.ts';
import type { Affected, EffectEvent } from './effect.ts';

export const effectEvents: RuleEvents<EffectEvent, Affected> = {
  'effect-set': {
    evolve: onSheet(({ effects }, { id, effect }) => (effects[id] = copyOf(effect))),
  },
  'effect-ended': {
    evolve: onSheet(({ effects }, { id }) => Reflect.deleteProperty(effects, id)),
  },
};
