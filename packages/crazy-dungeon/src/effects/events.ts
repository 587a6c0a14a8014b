import { copyOf } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { type EventTable, onSheet } from '../event-table.ts';
import type { Effect } from './effect.ts';

/** Whatever causes an effect tells of it, so these are silent. */
export type EffectEvent =
  | { type: 'effect-set'; creature: CreatureId; id: string; effect: Effect }
  | { type: 'effect-ended'; creature: CreatureId; id: string };

export const effectEvents: EventTable<EffectEvent> = {
  'effect-set': {
    evolve: onSheet(({ effects }, { id, effect }) => (effects[id] = copyOf(effect))),
  },
  'effect-ended': {
    evolve: onSheet(({ effects }, { id }) => Reflect.deleteProperty(effects, id)),
  },
};
