import { onSheet } from '@dodeca/adventuring';
import type { EventTable } from '../event-table.ts';
import { type Overridden, writeOverride } from './override.ts';
import { type EffectImposed, type EffectLifted, tellImposed, tellLifted } from './tell-effect.ts';
import { tellOverride } from './tell.ts';

export type OverrideEvent = Overridden | EffectImposed | EffectLifted;

export const overrideEvents: EventTable<OverrideEvent> = {
  overridden: {
    evolve: onSheet((sheet, { override }) => writeOverride(sheet, override)),
    tell: tellOverride,
  },
  'effect-imposed': { tell: tellImposed },
  'effect-lifted': { tell: tellLifted },
};
