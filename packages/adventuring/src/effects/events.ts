import { copyOf, type Play } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { onSheet, type RuleEvents } from '../assembly/feature.ts';
import { type Affected, type Lasting, listed } from './effect.ts';

/** Whatever causes an effect tells of it, so these are silent. */
export type EffectEvent<Effect extends Lasting = Lasting> =
  | { type: 'effect-set'; creature: CreatureId; id: string; effect: Effect }
  | { type: 'effect-ended'; creature: CreatureId; id: string };

export const effectEvents: RuleEvents<EffectEvent, Affected> = {
  'effect-set': {
    evolve: onSheet(({ effects }, { id, effect }) => (effects[id] = copyOf(effect))),
  },
  'effect-ended': {
    evolve: onSheet(({ effects }, { id }) => Reflect.deleteProperty(effects, id)),
  },
};

export function endEffects<Effect extends Lasting>(
  play: Play<Affected<Effect>>,
  isOver: (effect: Effect) => boolean,
): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    for (const [id, effect] of listed(sheet.effects)) {
      if (isOver(effect)) play.record<EffectEvent>({ type: 'effect-ended', creature, id });
    }
  }
}
