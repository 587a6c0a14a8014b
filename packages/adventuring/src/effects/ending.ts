import type { Play } from '@dodeca/engine';
import { type Affected, type Lasting, listed } from './effect.ts';
import type { EffectEvent } from './events.ts';

type Ended = Extract<EffectEvent, { type: 'effect-ended' }>;

export function endEffects<Effect extends Lasting>(
  play: Pick<Play<Affected<Effect>, Ended>, 'game' | 'record'>,
  isOver: (effect: Effect) => boolean,
): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    for (const [id, effect] of listed(sheet.effects)) {
      if (isOver(effect)) play.record({ type: 'effect-ended', creature, id });
    }
  }
}
