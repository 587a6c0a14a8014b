import { setImmediate as nextTurn } from 'node:timers/promises';
import { entriesOf, type Room, type Texts } from '@dodeca/engine';
import { LinkedText } from '@dodeca/journal';
import type { Services } from '../tables/services.ts';
import { TEXTS } from './text-files.ts';

/** Few enough that reading them holds up no other table. */
const AT_ONCE = 50;
/** How many texts that no page has any more are kept, before all of those are let go. */
const SPARE = 200;

/** Thrown out of a command, which is decided again once `fetch` is done. */
export class NotAtHand extends Error {
  readonly fetch: () => Promise<unknown>;

  constructor(fetch: () => Promise<unknown>) {
    super('What the command needs is not at hand.');
    this.fetch = fetch;
  }
}

/** One table's texts. Each is read when it is first wanted, so playing costs none. */
export class StoredTexts implements Texts {
  readonly #table: string;
  readonly #services: Pick<Services, 'store'> & { mostBytes: number };
  readonly #atHand = new Map<string, LinkedText>();
  #storedBytes: number | undefined;
  #replaced = 0;

  constructor(table: string, services: Pick<Services, 'store'> & { mostBytes: number }) {
    this.#table = table;
    this.#services = services;
  }

  read(revisions: string[]): string[] {
    return this.linked(revisions).map(({ text }) => text);
  }

  linked(revisions: string[]): LinkedText[] {
    const texts = revisions.map((revision) => this.#atHand.get(revision));
    if (texts.includes(undefined)) throw new NotAtHand(() => this.fetch(revisions));
    return texts as LinkedText[];
  }

  /** Players can fill only half, so that the GM is never crowded out. */
  room(byGm: boolean): number {
    const { store, mostBytes } = this.#services;
    if (this.#storedBytes === undefined)
      throw new NotAtHand(async () => (this.#storedBytes = await store.fileBytes(this.#table)));
    const room = mostBytes / (byGm ? 1 : 2) - this.#storedBytes;
    // Some may have been made by the time that it is asked again.
    if (room <= 0) this.#storedBytes = undefined;
    return room;
  }

  /** What a decision has written, for those that follow it. */
  add(written: ReadonlyMap<string, string>): void {
    for (const [revision, text] of written) {
      this.#hold(revision, text);
      this.#replaced++;
      if (this.#storedBytes !== undefined) this.#storedBytes += Buffer.byteLength(text);
    }
  }

  /** Between commands, lets go of what is out of date. */
  tidy({ pages }: Room): void {
    if (this.#replaced < SPARE) return;
    const present = new Set(entriesOf(pages).map(([, { revision }]) => revision));
    for (const revision of this.#atHand.keys())
      if (!present.has(revision)) this.#atHand.delete(revision);
    this.#replaced = 0;
  }

  async fetch(revisions: string[]): Promise<LinkedText[]> {
    for (let missing; (missing = this.#missing(revisions)).length > 0;) {
      while (missing.length > 0) await this.#fetchSome(missing.splice(0, AT_ONCE));
    }
    return this.linked(revisions);
  }

  async #fetchSome(revisions: string[]): Promise<void> {
    const names = this.#missing(revisions).map((revision) => TEXTS + revision);
    if (names.length === 0) return;
    const files = await this.#services.store.files(this.#table, names);
    if (files.length < names.length) throw new Error('The text of a page is not in the database.');
    for (const { name, bytes } of files)
      this.#hold(name.slice(TEXTS.length), Buffer.from(bytes).toString());
    await nextTurn();
  }

  #hold(revision: string, text: string): void {
    if (!this.#atHand.has(revision)) this.#atHand.set(revision, new LinkedText(text));
  }

  #missing(revisions: string[]): string[] {
    return [...new Set(revisions.filter((revision) => !this.#atHand.has(revision)))];
  }
}
