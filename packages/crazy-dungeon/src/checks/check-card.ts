import { figure } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type Card, type Line, type RollRow, strong, type Telling } from '@dodeca/protocol';
import { rollRow } from '../rolls/roll-row.ts';
import { checkName } from './check.ts';
import type { Attempt, Terms } from './frames.ts';

/** To the party, a secret TN is the same as none. */
export const knownTn = ({ tn, secret }: Terms, lens: Lens): number | undefined =>
  secret && !lens.gm ? undefined : tn;

export function termsText(terms: Terms, lens: Lens): string {
  const tn = knownTn(terms, lens);
  const name = checkName(terms.check);
  return tn === undefined ? name : `${name} against ${terms.secret ? 'secret ' : ''}TN ${tn}`;
}

const resultWord = (won: boolean): string => (won ? 'Success' : 'Failure');

function verdictOf(rows: RollRow[], tn: number | undefined): Card['verdict'] {
  if (tn === undefined) return { word: 'Rolled', tone: 'plain' };
  const passed = rows.filter(({ won }) => won).length;
  const word = rows.length === 1 ? resultWord(passed === 1) : `${passed} of ${rows.length} succeed`;
  return { word, tone: passed === 0 ? 'bad' : 'good' };
}

/** A monster's check would show its sheet, so only those who may read that are told of it. */
export function tellCheck(terms: Terms, attempts: Attempt[], lens: Lens): Telling | null {
  const tn = knownTn(terms, lens);
  const rows = attempts.flatMap(({ creature, pool }) => {
    const who = lens.reads(creature) && lens.who(creature);
    return who ? rollRow(who, pool, tn === undefined || pool.total > tn) : [];
  });
  if (rows.length === 0) return null;
  const title = termsText(terms, lens);
  const results = rows.flatMap(({ who, total, won }, index): Line => [
    index === 0 ? ': ' : ', ',
    strong(who.name),
    ` ${figure(total)}${tn === undefined ? '' : ` (${resultWord(won).toLowerCase()})`}`,
  ]);
  const worded = tn !== undefined && rows.length > 1;
  return {
    line: [title, ...results],
    card: {
      title,
      verdict: verdictOf(rows, tn),
      rolls: worded ? rows.map((row) => ({ ...row, word: resultWord(row.won) })) : rows,
      ruling: rows.some(({ total }) => total === tn) ? 'A TN must be beaten, not equalled' : null,
      damage: null,
      outcome: [],
    },
  };
}
