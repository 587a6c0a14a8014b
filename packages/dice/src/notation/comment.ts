import { COMPARISON } from './comparison.ts';
import type { Scanner } from './scanner.ts';
import { refuseLeftovers } from './unreadable.ts';

// Taking any of these for a comment would quietly roll something that the player did not mean.
const STRAY_NOTATION: readonly RegExp[] = [
  COMPARISON,
  /^ +[)}\][]/,
  /^ +\d+ *(?:$|[#+*/-] *\d|#)/,
  /^ +\d*d(?: *\d|%|f\b)/,
  /^ +x *\d/,
  /^ +(?:k[hl]?|d[hl]|r[ro]?|min?|max?|cs|e)[<>=]*\d/,
  /^ +(?:k[hl]|d[hl]|!+)(?:$|[ +*/<>=\d-])/,
];

/** Reads all that is left after a formula. */
export function readComment(scanner: Scanner): string {
  const isMarked = scanner.skip(/^ *#/) !== undefined;
  if (!isMarked && (scanner.sees(/^[^ ]/) || STRAY_NOTATION.some((stray) => scanner.sees(stray)))) {
    refuseLeftovers(scanner);
  }
  return scanner.rest.trim();
}
