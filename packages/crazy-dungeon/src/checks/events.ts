import { type CheckRolled, isFor } from '@dodeca/adventuring/public';
import type { EventTable } from '../event-table.ts';
import { tellCheck } from './check-card.ts';
import type { Attempt, Terms } from './frames.ts';
import { type OpposedRolled, tellOpposed, tellTie, type TieCalled } from './opposed-card.ts';

export type CheckEvent = CheckRolled<Terms, Attempt> | OpposedRolled | TieCalled;

export const checkEvents: EventTable<CheckEvent> = {
  'check-rolled': {
    tell: (event, lens) =>
      isFor(event, lens) ? tellCheck(event.terms, event.attempts, lens) : null,
  },
  'opposed-rolled': { tell: tellOpposed },
  'opposed-tie-called': { tell: tellTie },
};
