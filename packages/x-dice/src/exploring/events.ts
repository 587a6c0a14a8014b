import { isFor, type CheckRolled } from '@dodeca/adventuring/public';
import type { EventTable } from '../event-table.ts';
import { tellCheck, type Attempt, type Terms } from './check-card.ts';
import { tellOpposed, type OpposedRolled } from './opposed-card.ts';

export type ExploringEvent = CheckRolled<Terms, Attempt> | OpposedRolled;

export const exploringEvents: EventTable<ExploringEvent> = {
  'check-rolled': {
    tell: (event, lens) =>
      isFor(event, lens) ? tellCheck(event.terms, event.attempts, lens) : null,
  },
  'opposed-rolled': { tell: tellOpposed },
};
