import type { EventTable } from '../event-table.ts';
import { type InitiativeRolled, tellInitiative } from './initiative.ts';

export type CombatEvent = InitiativeRolled;

export const combatEvents: EventTable<CombatEvent> = {
  'initiative-rolled': { tell: tellInitiative },
};
