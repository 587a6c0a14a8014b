// The modifiers that pools and groups share: keep, drop, successes and failures.
import type { Cut, Span, Tally } from '../formula.ts';
import { countsSuccesses } from '../tally.ts';
import { COMPARISON, readComparison } from './comparison.ts';
import { refuse } from './refusal.ts';
import type { Scanner } from './scanner.ts';

// Avrae's k>3 keeps by value. It is left unread, since "keep one, then count it" would be wrong.
// A lone d needs its number, or a word stuck to the dice (1d6red) could pass for modifiers.
const CUTS: readonly (readonly [RegExp, Cut['action'], Cut['end']])[] = [
  [/^kl/, 'keep', 'lowest'],
  [/^(?:kh|k(?! *[<>=≤≥]))/, 'keep', 'highest'],
  [/^[dp]h/, 'drop', 'highest'],
  [/^(?:[dp]l|d(?=\d))/, 'drop', 'lowest'],
];

/** The tally with the next modifier added, if one comes next. A bare `cs` counts `best`. */
export function readTallyModifier(scanner: Scanner, tally: Tally, best?: Span): Tally | undefined {
  if (scanner.take(/^cs/) ?? scanner.sees(COMPARISON)) {
    const on = readComparison(scanner) ?? best ?? refuse('Say what a success is, as in cs>=8.');
    return { ...tally, successes: [...tally.successes, on] };
  }
  if (scanner.take(/^d?f(?=[\d<>=≤≥]| +[<>=≤≥])/)) {
    const on = readComparison(scanner);
    if (!on || !countsSuccesses(tally)) refuse('Failures come after successes, as in 5d10>=8f1.');
    return { ...tally, failures: [...tally.failures, on] };
  }
  for (const [pattern, action, end] of CUTS) {
    if (scanner.take(pattern)) {
      return {
        ...tally,
        cuts: [...tally.cuts, { action, end, count: scanner.takeInteger() ?? 1 }],
      };
    }
  }
  // Sorting changes no total, and a roll always lists its dice as they fell.
  return scanner.take(/^s[ad]?/) ? tally : undefined;
}
