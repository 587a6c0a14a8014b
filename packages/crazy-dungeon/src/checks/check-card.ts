import { knownTn, tellTries } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import type { Telling } from '@dodeca/protocol';
import { rollRow } from '../rolls/roll-row.ts';
import { checkName } from './check.ts';
import type { Attempt, Terms } from './frames.ts';

export function termsText(terms: Terms, lens: Lens): string {
  const tn = knownTn(terms, lens);
  const name = checkName(terms.check);
  return tn === undefined ? name : `${name} against ${terms.secret ? 'secret ' : ''}TN ${tn}`;
}

/** A monster's check would show its sheet, so only those who may read that are told of it. */
export function tellCheck(terms: Terms, attempts: Attempt[], lens: Lens): Telling | null {
  const tn = knownTn(terms, lens);
  const rows = attempts.flatMap(({ creature, pool }) => {
    const who = lens.reads(creature) && lens.who(creature);
    return who ? rollRow(who, pool, tn === undefined || pool.total > tn) : [];
  });
  const ruling = rows.some(({ total }) => total === tn)
    ? 'A TN must be beaten, not equalled'
    : null;
  return tellTries(termsText(terms, lens), rows, tn !== undefined, { ruling, outcome: [] });
}
