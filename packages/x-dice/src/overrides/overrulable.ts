import type { Overrulable } from '@dodeca/adventuring';
import { land } from '../damage/land.ts';
import { woundOf } from '../damage/wound.ts';
import type { XDice } from '../play.ts';
import { OVERRIDE_TERMS } from './events.ts';

export const overrulable: Overrulable<XDice> = {
  ...OVERRIDE_TERMS,
  conditionOf: (id, lasting) => [id, { kind: id, ...lasting }],
  hurt(play, victim, amount) {
    const wound = woundOf(victim, amount);
    play.record({ type: 'hurt-by-gm', wound });
    land(play, wound);
  },
};
