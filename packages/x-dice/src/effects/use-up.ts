import type { EffectEvent } from '@dodeca/adventuring';
import { listed } from '@dodeca/adventuring/public';
import type { Creature, Play } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import type { Effect, Occasion } from './effect.ts';
import { bearsOn } from './modifiers.ts';

export type Rolling = Pick<Play<Sheet, EffectEvent<Effect>>, 'diceOf' | 'record'>;

/** Ends the modifiers that were given for one roll. */
export function useUp(
  play: Rolling,
  { id: creature, sheet }: Creature<Sheet>,
  purpose: Occasion,
): void {
  for (const [id, effect] of listed(sheet.effects)) {
    if (effect.once && bearsOn(effect, purpose))
      play.record({ type: 'effect-ended', creature, id });
  }
}
