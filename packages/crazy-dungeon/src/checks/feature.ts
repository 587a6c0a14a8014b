import { itsPlayer } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import type { CheckCommand } from './commands.ts';
import type { CheckFrame } from './frames.ts';
import { opposedTie, rollOpposed } from './opposed.ts';
import { requests } from './request.ts';
import { gmOnly } from '@dodeca/engine';

export const checks: Feature<CheckCommand, CheckFrame> = {
  handlers: {
    'roll-check': {
      access: itsPlayer,
      decide: (play, { creature, check, tn }) => requests.rollOwn(play, creature, { check, tn }),
    },
    'ask-for-roll': {
      access: gmOnly,
      decide: (play, { creatures, check, tn, secret, modifier, now }) =>
        requests.ask(play, creatures, { check, tn, secret, modifier }, now),
    },
    'roll-opposed': {
      access: gmOnly,
      decide: (play, { creature, check, modifier, rivals, against }) =>
        rollOpposed(play, { creature, check, modifier, rivals, against }),
    },
  },
  procedures: { 'roll-request': requests, 'opposed-tie': opposedTie },
};
