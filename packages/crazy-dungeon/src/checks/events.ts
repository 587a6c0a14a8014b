import type { EventTable } from '../event-table.ts';
import { tellCheck } from './check-card.ts';
import type { Attempt, Terms } from './frames.ts';
import { type OpposedRolled, tellOpposed, tellTie, type TieCalled } from './opposed-card.ts';

interface Rolled {
  terms: Terms;
  attempts: Attempt[];
}

export type CheckEvent =
  | ({ type: 'check-rolled' } & Rolled)
  /** Players see their dice as they roll them, and the GM gets one card when all are in. */
  | ({ type: 'request-answered' } & Rolled)
  | ({ type: 'request-settled' } & Rolled)
  | OpposedRolled
  | TieCalled;

export const checkEvents: EventTable<CheckEvent> = {
  'check-rolled': { tell: ({ terms, attempts }, lens) => tellCheck(terms, attempts, lens) },
  'request-answered': {
    tell: ({ terms, attempts }, lens) => (lens.gm ? null : tellCheck(terms, attempts, lens)),
  },
  'request-settled': {
    tell: ({ terms, attempts }, lens) => (lens.gm ? tellCheck(terms, attempts, lens) : null),
  },
  'opposed-rolled': { tell: tellOpposed },
  'opposed-tie-called': { tell: tellTie },
};
