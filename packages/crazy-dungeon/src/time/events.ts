import { type ClockEvent, clockEvents, onHero, tellRest } from '@dodeca/adventuring';
import { counted, type CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { ROUND } from './clock.ts';

interface Rested {
  type: 'rested';
  creature: CreatureId;
  /** HP before and after. */
  from: number;
  to: number;
  /** How many came back. */
  casts: number;
  claws: number;
}

export type TimeEvent = ClockEvent | Rested;

const regained = ({ casts, claws }: Rested): string[] => [
  ...(casts > 0 ? [counted(casts, 'cast')] : []),
  ...(claws > 0 ? [counted(claws, 'Claw')] : []),
];

export const timeEvents: EventTable<TimeEvent> = {
  ...clockEvents(ROUND),
  rested: {
    evolve: onHero((hero, { to }) => Object.assign(hero, { hp: to, castsUsed: 0, clawsUsed: 0 })),
    tell: (event, lens) => tellRest(event, regained(event), lens),
  },
};
