import type { DungeonPlay } from '../play.ts';
import { type Effect, listed } from './effect.ts';

export function endEffects(play: DungeonPlay, isOver: (effect: Effect) => boolean): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    for (const [id, effect] of listed(sheet.effects)) {
      if (isOver(effect)) play.record({ type: 'effect-ended', creature, id });
    }
  }
}

export const hasRunOut = ({ until }: Effect, clock: number): boolean =>
  until !== null && until <= clock;
