// Stops what a shared page cannot hold before it is in the text, and so before it is sent.
import {
  EditorState,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { insertedBy, openPartOf, passagesOf, secretMarksIn } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';

interface Objections {
  passed(): void;
  tooLong(): void;
  /** With the passages that were kept out of a paste. Says whether they have found another place. */
  secret(passages: string[]): boolean;
}

/** A mark, but for its last sign. */
const BEGUN = /(?:%|>[ \t]*\[!(?:gm|secret))$/i;

/** One that has only been begun. */
const EMPTY = /^(?:%%|>[ \t]*\[!\w+\])[\s>%]*$/;

function withoutSecrets({ changes, startState }: Transaction, isPaste: boolean): TransactionSpec {
  const kept: { from: number; to: number; insert: string }[] = [];
  changes.iterChanges((from, to, _start, _end, text) => {
    const begun = BEGUN.exec(startState.sliceDoc(Math.max(0, from - 12), from))?.[0] ?? '';
    if (isPaste) kept.push({ from, to, insert: openPartOf(text.toString()) });
    else if (text.length > 0) kept.push({ from: from - begun.length, to: from, insert: '' });
  });
  const [first] = kept;
  return { changes: kept, selection: first && { anchor: first.from + first.insert.length } };
}

export const guard = (objections: Objections): Extension =>
  EditorState.transactionFilter.of((change) => {
    const { docChanged, changes, startState, newDoc } = change;
    if (!docChanged) return change;
    if (newDoc.length > Math.max(LIMITS.sharedPageLength, startState.doc.length)) {
      objections.tooLong();
      return [];
    }
    const passages = insertedBy(changes).flatMap(passagesOf);
    const marksIn = ({ doc }: Pick<EditorState, 'doc'>): number => secretMarksIn(doc.toString());
    if (passages.length === 0 && marksIn({ doc: newDoc }) <= marksIn(startState)) {
      objections.passed();
      return change;
    }
    const written = passages.filter((passage) => !EMPTY.test(passage));
    return objections.secret(written) ? withoutSecrets(change, passages.length > 0) : [];
  });
