import { copyOf } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { type EventTable, onSheet } from '../assembly/event-table.ts';
import type { Affected, Lasting } from './effect.ts';

/** Whatever causes an effect tells of it, so these are silent. */
export type EffectEvent<Effect extends Lasting = Lasting> =
  | { type: 'effect-set'; creature: CreatureId; id: string; effect: Effect }
  | { type: 'effect-ended'; creature: CreatureId; id: string };

export const effectEvents: EventTable<EffectEvent, Affected, unknown> = {
  'effect-set': {
    evolve: onSheet(({ effects }, { id, effect }) => (effects[id] = copyOf(effect))),
  },
  'effect-ended': {
    evolve: onSheet(({ effects }, { id }) => Reflect.deleteProperty(effects, id)),
  },
};
