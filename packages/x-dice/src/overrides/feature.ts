import { gmOnly } from '@dodeca/adventuring';
import { land } from '../damage/land.ts';
import { woundOf } from '../damage/wound.ts';
import type { Feature } from '../feature.ts';
import type { OverrideCommand } from './commands.ts';

export const overrides: Feature<OverrideCommand> = {
  handlers: {
    hurt: {
      access: gmOnly,
      decide: (play, { creature, amount }) => land(play, woundOf(play.creature(creature), amount)),
    },
  },
  procedures: {},
};
