import { endEffect, MINUTE } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { inflict } from '../effects/feature.ts';
import type { XDicePlay } from '../play.ts';

const HIDING_LASTS = 10 * MINUTE;

export const goUnnoticed = (play: XDicePlay, creature: CreatureId): void =>
  inflict(play, creature, 'unnoticed', {
    until: play.game.world.clock + HIDING_LASTS,
    inFight: true,
  });

/** Stealth ends when it fails, or a foe goes for its bearer. Invisibility is not stealth. */
export function beFound(play: XDicePlay, { id: creature, sheet }: Creature<Sheet>): void {
  if (sheet.effects.unnoticed) endEffect(play, creature, 'unnoticed');
}
