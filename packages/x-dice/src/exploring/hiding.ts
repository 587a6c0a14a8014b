import { MINUTE } from '@dodeca/adventuring/public';
import type { CreatureId } from '@dodeca/protocol';
import { inflict } from '../effects/inflict.ts';
import type { XDicePlay } from '../play.ts';

const HIDING_LASTS = 10 * MINUTE;

export const goUnnoticed = (play: XDicePlay, creature: CreatureId): void =>
  inflict(play, creature, 'unnoticed', {
    until: play.game.world.clock + HIDING_LASTS,
    inFight: true,
  });
