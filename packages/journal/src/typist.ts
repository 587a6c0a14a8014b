// One writer's side of a shared page. The table puts all changes in one order. A typist sends one
// batch at a time, and moves what the table has yet to take over whatever comes first.
import type { Text } from '@codemirror/state';
import {
  changesBetween,
  ChangeSet,
  type ChangesJson,
  cutAt,
  documentOf,
  insertedBy,
  jsonOf,
} from './changes.ts';

export interface Batch {
  batch: string;
  changes: ChangesJson;
}

/** All of a typist, as plain JSON. */
export interface KeptTyping {
  version: number;
  /** The table's, at that version. */
  text: string;
  sent?: Batch;
  unsent?: ChangesJson;
}

export class Typist {
  version: number;
  #confirmed: Text;
  #sent: { batch: string; changes: ChangeSet } | null;
  #unsent: ChangeSet;

  constructor({ version, text, sent, unsent }: KeptTyping) {
    this.version = version;
    this.#confirmed = documentOf(text);
    this.#sent = sent ? { ...sent, changes: ChangeSet.fromJSON(sent.changes) } : null;
    this.#unsent = unsent ? ChangeSet.fromJSON(unsent) : ChangeSet.empty(text.length);
  }

  /** As its writer sees it. */
  get text(): string {
    return this.ahead.apply(this.#confirmed).toString();
  }

  /** From the table's text to that. */
  get ahead(): ChangeSet {
    return this.#sent?.changes.compose(this.#unsent) ?? this.#unsent;
  }

  get isSaved(): boolean {
    return !this.#sent && this.#unsent.empty;
  }

  get awaited(): string | undefined {
    return this.#sent?.batch;
  }

  get unsavedWords(): string[] {
    return insertedBy(this.ahead);
  }

  get kept(): KeptTyping {
    const sent = this.#sent ? { ...this.#sent, changes: jsonOf(this.#sent.changes) } : undefined;
    const text = this.#confirmed.toString();
    return { version: this.version, text, sent, unsent: jsonOf(this.#unsent) };
  }

  type(changes: ChangeSet): void {
    this.#unsent = this.#unsent.compose(changes);
  }

  /** The batch that is awaited, or else a new one of that name with at most `most` characters. */
  toSend(name: string, most: number): (Batch & { version: number }) | null {
    if (!this.#sent) {
      if (this.#unsent.empty) return null;
      const [changes, rest] = cutAt(this.#unsent, most);
      [this.#sent, this.#unsent] = [{ batch: name, changes }, rest];
    }
    return { version: this.version, batch: this.#sent.batch, changes: jsonOf(this.#sent.changes) };
  }

  /** The table will never take the awaited batch, so its words go with the next. */
  takeBack(): void {
    [this.#unsent, this.#sent] = [this.ahead, null];
  }

  fits({ changes }: Batch): boolean {
    return ChangeSet.fromJSON(changes).length === this.#confirmed.length;
  }

  /** Takes the table's next change, and gives what that does to the writer's text. */
  receive({ batch, changes }: Batch): ChangeSet {
    return this.#follow(ChangeSet.fromJSON(changes), batch === this.awaited, this.version + 1);
  }

  /**
   * For when the table no longer has the changes since this version: they are worked out from its
   * text. `taken` says whether that holds the awaited batch.
   */
  leapTo({ version, text }: KeptTyping, taken: boolean): ChangeSet {
    if (taken && this.#sent) this.#follow(this.#sent.changes, true, version);
    this.takeBack();
    return this.#follow(changesBetween(this.#confirmed.toString(), text), false, version);
  }

  #follow(changes: ChangeSet, isOwn: boolean, version: number): ChangeSet {
    [this.#confirmed, this.version] = [changes.apply(this.#confirmed), version];
    if (isOwn) {
      this.#sent = null;
      return ChangeSet.empty(this.#unsent.newLength);
    }
    // The table moves the batch over the same changes, one by one, and so comes to the same.
    const [sent, unsent] = [this.#sent, this.#unsent];
    const theirs = sent ? changes.map(sent.changes, true) : changes;
    this.#sent = sent && { ...sent, changes: sent.changes.map(changes) };
    this.#unsent = unsent.map(theirs);
    return theirs.map(unsent, true);
  }
}
