import { LIMITS, type RollRow, strong, type Telling } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import type { Seat } from '../../kernel/state.ts';
import type { Drawn, Thrown } from './drawing.ts';

/** An empty cell, or one that was all secret, leaves no dot. */
function wordsOf({ phrases }: Drawn): string {
  const cells = phrases.map(({ words }) => words).join('');
  const words = cells
    .split('·')
    .map((cell) =>
      cell
        .replace(/\s+/g, ' ')
        .replace(/ (?=[.,;:!?](?: |$))/g, '')
        .trim(),
    )
    .filter(Boolean)
    .join(' · ');
  return words.length > LIMITS.resultLength ? `${words.slice(0, LIMITS.resultLength - 1)}…` : words;
}

/** `has` says which pages the listener has. No other is named. */
export function tellDrawn(
  drawn: Drawn,
  { id: seat, name }: Seat,
  secretly: boolean,
  has: (page: Page) => boolean,
): Telling {
  function titleOf({ on }: Thrown): string | null {
    if (!on || !has(on.page)) return null;
    const { page, heading } = on;
    return heading && heading !== page.title ? `${page.title}: ${heading}` : page.title;
  }
  const rolls = drawn.throws.map((thrown, index): RollRow => {
    const { roll, on } = thrown;
    const label =
      index === 0 ? name : (titleOf(thrown) ?? (on ? 'Another table' : 'In the result'));
    const unlisted = roll.unlisted > 0 ? `, with ${roll.unlisted} more dice than are shown` : '';
    return {
      who: { name: label, art: 'rolling-dices', side: 'party', color: 6 },
      basis: (on?.die ?? roll.formula) + unlisted,
      dice: roll.dice,
      modifiers: [],
      total: roll.total,
      won: true,
    };
  });
  const title = drawn.throws[0] && titleOf(drawn.throws[0]);
  const [result, note] = [wordsOf(drawn) || '…', secretly ? 'in secret' : ''];
  const stopped = drawn.stopped && `${drawn.stopped}, so the rest was not rolled.`;
  return {
    line: [
      strong(name),
      `${note && ` (${note})`} rolls on ${title ?? 'a table'}: `,
      strong(result),
      ...(stopped ? [` (${stopped})`] : []),
    ],
    speech: { seat, name, who: null, note, manner: 'rolls', private: secretly, parts: [] },
    card: {
      title: title ?? 'A roll on a table',
      verdict: { word: note || 'Rolled', tone: 'plain' },
      rolls,
      ruling: stopped,
      damage: null,
      outcome: [strong(result)],
    },
  };
}
