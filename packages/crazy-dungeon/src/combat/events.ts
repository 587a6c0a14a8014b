import type { CreatureId } from '@dodeca/protocol';
import type { Damaged } from '../damage/damage.ts';
import { tellDamage } from '../damage/tell.ts';
import { type EventTable, onSheet } from '../event-table.ts';
import type { Strike } from './strike.ts';
import { tellImprovised, tellMiss } from './tell.ts';

/** A hit is told by the damage that it leads to. */
export type CombatEvent =
  | Damaged
  | { type: 'missed'; strike: Strike }
  | { type: 'improvised'; creature: CreatureId; words: string };

export const combatEvents: EventTable<CombatEvent> = {
  damaged: {
    evolve: onSheet((sheet, { to, health }) =>
      Object.assign(sheet, { hp: to, dead: health === 'dead' }),
    ),
    tell: tellDamage,
  },
  missed: { tell: ({ strike }, lens) => tellMiss(strike, lens) },
  improvised: { tell: ({ creature, words }, lens) => tellImprovised(creature, words, lens) },
};
