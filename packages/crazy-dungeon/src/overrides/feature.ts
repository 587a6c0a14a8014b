import { gmOnly } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import type { OverrideCommand } from './commands.ts';
import { decideOverride } from './decide.ts';
import { addModifier, endEffect, setCondition } from './effects.ts';

const override = { access: gmOnly, decide: decideOverride };

export const overrides: Feature<OverrideCommand> = {
  handlers: {
    hurt: override,
    heal: override,
    'set-number': override,
    'set-damage': override,
    'set-armor': override,
    'set-dead': override,
    'add-modifier': { access: gmOnly, decide: addModifier },
    'set-condition': { access: gmOnly, decide: setCondition },
    'end-effect': { access: gmOnly, decide: endEffect },
  },
  procedures: {},
};
