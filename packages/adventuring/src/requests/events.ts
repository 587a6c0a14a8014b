import type { Lens } from '@dodeca/engine';

export interface CheckRolled<Terms, Attempt> {
  /** Players see their dice as they answer a request, and the GM gets one card when it is settled. */
  type: 'check-rolled';
  for: 'all' | 'party' | 'gm';
  terms: Terms;
  attempts: Attempt[];
}

export const isFor = (event: Pick<CheckRolled<unknown, unknown>, 'for'>, { gm }: Lens): boolean =>
  event.for !== (gm ? 'party' : 'gm');
