import { endEffects } from '@dodeca/adventuring';
import type { Phase } from '@dodeca/protocol';
import type { XDicePlay } from '../play.ts';
import { ROUND } from '../time/clock.ts';
import { phasesLedBy, rollInitiative } from './initiative.ts';

function endRound(play: XDicePlay): void {
  play.record({ type: 'time-passed', clock: play.game.world.clock + ROUND });
}

export function beginRound(play: XDicePlay): Phase[] {
  if (play.game.fight?.round !== 1) endRound(play);
  const rolled = rollInitiative(play.dice);
  play.record(rolled);
  return phasesLedBy(rolled.first);
}

export function endFight(play: XDicePlay): void {
  endRound(play);
  endEffects(play, ({ inFight }) => inFight === true);
}
