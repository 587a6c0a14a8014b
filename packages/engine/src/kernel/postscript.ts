import type { Line, Telling } from '@dodeca/protocol';

const andThen = (first: Line, next: Line): Line => [...first, '. ', ...next];

/**
 * Adds to an entry what came of it, so that one deed is one entry. A card takes the rolls of another,
 * and housekeeping takes more housekeeping. False if `more` needs an entry of its own.
 */
export function appendTo(entry: Telling | undefined, more: Telling): boolean {
  if (entry?.card && more.card) {
    const { rolls, ruling, outcome } = entry.card;
    entry.card = {
      ...entry.card,
      rolls: [...rolls, ...more.card.rolls],
      ruling: ruling ?? more.card.ruling,
      outcome: andThen(outcome, more.card.outcome),
    };
  } else if (!entry?.housekeeping || !more.housekeeping) return false;
  entry.line = andThen(entry.line, more.line);
  if (more.renames) entry.renames = [...(entry.renames ?? []), ...more.renames];
  return true;
}
