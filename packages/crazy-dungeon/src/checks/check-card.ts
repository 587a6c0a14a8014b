import { againstTn, knownTn, type Stakes, tellTries } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import type { CreatureId, Telling } from '@dodeca/protocol';
import { rollRow } from '../rolls/pool-words.ts';
import type { RolledPool } from '../rolls/pool.ts';
import { type Check, checkName } from './check.ts';

export interface Terms extends Stakes {
  check: Check;
}

export interface Attempt {
  creature: CreatureId;
  pool: RolledPool;
}

export const termsText = (terms: Terms, lens: Lens): string =>
  againstTn(checkName(terms.check), terms, lens);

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
