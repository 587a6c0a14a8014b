import { gmOnly } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import type { SettingCommand } from './commands.ts';

export const settings: Feature<SettingCommand> = {
  handlers: {
    'set-option': {
      access: gmOnly,
      decide(play, { option, on }) {
        if (play.game.world.options[option] !== on) play.record({ type: 'option-set', option, on });
      },
    },
  },
  procedures: {},
};
