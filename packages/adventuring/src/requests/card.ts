import { type Card, figure, type Line, type RollRow, strong, type Telling } from '@dodeca/protocol';

const resultWord = (won: boolean): string => (won ? 'Success' : 'Failure');

function verdictOf(rows: RollRow[], judged: boolean): Card['verdict'] {
  if (!judged) return { word: 'Rolled', tone: 'plain' };
  const passed = rows.filter(({ won }) => won).length;
  const word = rows.length === 1 ? resultWord(passed === 1) : `${passed} of ${rows.length} succeed`;
  return { word, tone: passed === 0 ? 'bad' : 'good' };
}

/** Several tries at one thing. Unless they are `judged`, the audience has no number to go by. */
export function tellTries(
  title: string,
  rows: RollRow[],
  judged: boolean,
  notes: Pick<Card, 'ruling' | 'outcome' | 'spent'>,
): Telling | null {
  if (rows.length === 0) return null;
  const results = rows.flatMap(({ who, total, won }, index): Line => [
    index === 0 ? ': ' : ', ',
    strong(who.name),
    ` ${judged ? `${won ? 'succeeds' : 'fails'} with` : 'rolls'} ${figure(total)}`,
  ]);
  const worded = judged && rows.length > 1;
  return {
    line: [title, ...results],
    card: {
      title,
      verdict: verdictOf(rows, judged),
      rolls: worded ? rows.map((row) => ({ ...row, word: resultWord(row.won) })) : rows,
      damage: null,
      ...notes,
    },
  };
}
