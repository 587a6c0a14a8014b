import { counted } from '@dodeca/protocol';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { journalEvents } from '../journal/events.ts';
import { regionsOf } from './regions.ts';

export interface Edit {
  /** What the writer began from. Without it, the edit replaces whatever is stored. */
  base: string | undefined;
  /** Undefined when there is none, or it has been deleted meanwhile. */
  stored: string | undefined;
  text: string;
}

export interface Merged {
  text: string;
  /** Both changed the same words, so the text has both versions of those lines. */
  clashed: boolean;
}

const wordsOf = (lines: string[]): string[] => lines.join('\n').split(/(?<=\S)(?=\s)/);

/** Null when both changed the same words. */
function mergeWords(stored: string[], base: string[], written: string[]): string | null {
  const regions = regionsOf([wordsOf(stored), wordsOf(base), wordsOf(written)]);
  return regions.some(({ conflict }) => conflict)
    ? null
    : regions.flatMap(({ ok = [] }) => ok).join('');
}

/** Three ways: by lines, and where both changed the same lines, by words. */
export function mergeEdit({ base, stored, text }: Edit): Merged {
  if (base === undefined || stored === undefined || stored === base || stored === text)
    return { text, clashed: false };
  let clashed = false;
  const regions = regionsOf([stored.split('\n'), base.split('\n'), text.split('\n')]);
  const lines = regions.flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const { a: earlier, o: original, b: later } = conflict;
    // A writer whose last save went unanswered has typed on from it.
    if (earlier.length > 0 && later.join('\n').startsWith(earlier.join('\n'))) return later;
    const merged = mergeWords(earlier, original, later);
    clashed ||= merged === null;
    return merged ?? [...earlier, ...later];
  });
  return { text: lines.join('\n'), clashed };
}

/** The text to record. The writer is told of a clash, and refused if the two do not fit together. */
export function textAfter(tx: Transaction, edit: Edit, longest: number, part = 'text'): string {
  const { text, clashed } = mergeEdit(edit);
  if (text.length > longest) {
    const excess = counted(text.length - longest, 'character');
    refuse(
      `This was also changed elsewhere, and with both changes the ${part} is ${excess} too long. Shorten yours, then save again.`,
    );
  }
  if (clashed) tx.emit(journalEvents, { type: 'edits-clashed', seat: senderOf(tx).id, part });
  return text;
}
