// A page's text, as a command reads and stores it.
import { outlineOf } from '@dodeca/journal';
import type { SeatId } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { ownerOf } from '../seats/seat.ts';
import { revisionOf } from '../texts/revision.ts';

/** All that a page has of its text. */
export type Wording = Pick<Page, 'revision' | 'told' | 'length' | 'reveals'>;

export const wordingOf = (text: string): Wording => ({
  revision: revisionOf(text),
  told: revisionOf(outlineOf(text)),
  length: text.length,
  reveals: text.includes('](reveal)'),
});

export function textsOf(tx: Transaction, revisions: string[]): string[] {
  const stored = revisions.filter((revision) => !tx.texts.has(revision));
  const texts = stored.length > 0 ? tx.env.texts?.read(stored).reverse() : [];
  if (!texts) throw new Error('The stored texts are not at hand.');
  return revisions.map((revision) => tx.texts.get(revision) ?? texts.pop() ?? '');
}

export const textOf = (tx: Transaction, { revision }: Pick<Page, 'revision'>): string =>
  textsOf(tx, [revision]).join('');

export function mustHaveRoom(tx: Transaction, length: number): void {
  if (length > (tx.env.texts?.room(tx.sender?.role !== 'player') ?? Infinity))
    refuse('This table has no room for more. The GM can delete tracks to make some.');
}

/** Has a text stored with the command. */
export function keepText(tx: Transaction, text: string): Wording {
  mustHaveRoom(tx, text.length);
  const wording = wordingOf(text);
  tx.texts.set(wording.revision, text);
  return wording;
}

export const writerIn = ({ sender, state }: Transaction): SeatId =>
  (sender ?? ownerOf(state.room))?.id ?? '';

export const reworded = (tx: Transaction, page: Page, wording: Wording): Page =>
  wording.revision === page.revision
    ? page
    : {
        ...page,
        ...wording,
        savedBy: writerIn(tx),
        savedAt: tx.env.now(),
        toldAt: wording.told === page.told ? page.toldAt : tx.env.now(),
      };
