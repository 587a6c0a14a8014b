import { gmOnly, itsPlayer } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import { attempt, rollerNamed } from './attempt.ts';
import type { CheckCommand } from './commands.ts';
import type { CheckFrame } from './frames.ts';
import { opposedTie, rollOpposed } from './opposed.ts';
import { askForRoll, rollRequest } from './request.ts';

export const checks: Feature<CheckCommand, CheckFrame> = {
  handlers: {
    'roll-check': {
      access: itsPlayer,
      decide(play, { creature, check, tn }) {
        const attempts = [attempt(play, rollerNamed(play, creature), { check })];
        play.record({ type: 'check-rolled', terms: { check, tn }, attempts });
      },
    },
    'ask-for-roll': {
      access: gmOnly,
      decide: (play, { creatures, check, tn, secret, modifier, now }) =>
        askForRoll(play, creatures, { check, tn, secret, modifier }, now),
    },
    'roll-opposed': {
      access: gmOnly,
      decide: (play, { creature, check, modifier, rivals, against }) =>
        rollOpposed(play, { creature, check, modifier, rivals, against }),
    },
  },
  procedures: { 'roll-request': rollRequest, 'opposed-tie': opposedTie },
};
