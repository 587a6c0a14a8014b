import { checkedDamage, overrideFeature } from '@dodeca/adventuring';
import { gmOnly, refuse } from '@dodeca/engine';
import type { Feature } from '../feature.ts';
import type { OverrideCommand } from './commands.ts';
import { overrulable } from './overrulable.ts';

export const overrides: Feature<OverrideCommand> = {
  handlers: {
    ...overrideFeature(overrulable).handlers,
    'set-damage': {
      access: gmOnly,
      decide(play, { creature, damage }) {
        const { name, sheet } = play.creature(creature);
        if (sheet.kind === 'hero') refuse(`${name}’s damage comes from the Hit Dice.`);
        const to = checkedDamage(damage);
        if (to !== sheet.damage)
          play.record({ type: 'damage-set', creature, from: sheet.damage, to });
      },
    },
  },
  procedures: {},
};
