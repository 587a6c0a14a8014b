import type { Searchable } from './searchable.ts';
import { stretchesOf, wordsIn } from './words.ts';

/** What a word is worth: in the text, by how often it is there; among the labels; in the title. */
const POINTS = [1, 2, 3, 4, 500, 50_000];
const [OFTEN, LABEL, TITLE] = [3, 4, 5];
/** A word's first letters choose its drawer. */
const INITIALS = 2;

export interface Entry extends Searchable {
  id: string;
}

/** Which pages have which words. A page's score depends on no other page. */
export class WordIndex {
  /** For each word, its postings: an entry's slot and a place in `POINTS`, in one number. */
  readonly #drawers = new Map<string, Map<string, number[]>>();
  readonly #entries: (Entry | undefined)[] = [];
  readonly #slots = new Map<string, number>();

  /** How many entries have been removed, whose postings still take room. */
  get waste(): number {
    return this.#entries.length - this.#slots.size;
  }

  remove(id: string): void {
    const slot = this.#slots.get(id);
    if (slot !== undefined) this.#entries[slot] = undefined;
    this.#slots.delete(id);
  }

  /** `pause` is awaited between the stretches of a long text. */
  async add(entry: Entry, pause: () => Promise<void>): Promise<void> {
    const counts = new Map<string, number>();
    for (const [stretch] of stretchesOf(entry.text)) {
      for (const { word } of wordsIn(stretch)) counts.set(word, (counts.get(word) ?? 0) + 1);
      await pause();
    }
    const slot = this.#entries.push(entry) - 1;
    this.#slots.set(entry.id, slot);
    for (const [word, count] of counts)
      this.#post(word, slot, Math.min(OFTEN, Math.floor(Math.log2(count))));
    for (const { word } of wordsIn(entry.labels)) this.#post(word, slot, LABEL);
    for (const { word } of wordsIn(entry.title)) this.#post(word, slot, TITLE);
  }

  /** Gives `take` each entry in which every one of these begins a word. */
  find(wanted: string[], take: (entry: Entry, score: number) => void): void {
    const scores = new Uint32Array(this.#entries.length);
    let slots: number[] | undefined;
    for (const beginning of wanted) {
      const [best, having] = [new Uint32Array(scores.length), [] as number[]];
      for (const [word, postings] of this.#beginningWith(beginning)) {
        const fit = word === beginning ? 3 : 2;
        for (const posting of postings) {
          const slot = Math.floor(posting / POINTS.length);
          if (best[slot] === 0) having.push(slot);
          best[slot] = Math.max(best[slot] ?? 0, fit * (POINTS[posting % POINTS.length] ?? 0));
        }
      }
      slots = slots?.filter((slot) => best[slot]) ?? having;
      for (const slot of slots) scores[slot] = (scores[slot] ?? 0) + (best[slot] ?? 0);
    }
    for (const slot of slots ?? []) {
      const entry = this.#entries[slot];
      if (entry) take(entry, scores[slot] ?? 0);
    }
  }

  #post(word: string, slot: number, worth: number): void {
    const [initials, posting] = [word.slice(0, INITIALS), slot * POINTS.length + worth];
    let drawer = this.#drawers.get(initials);
    if (!drawer) this.#drawers.set(initials, (drawer = new Map<string, number[]>()));
    const postings = drawer.get(word);
    if (postings) postings.push(posting);
    else drawer.set(word, [posting]);
  }

  *#beginningWith(beginning: string): Generator<[string, number[]]> {
    const drawers =
      beginning.length < INITIALS
        ? [...this.#drawers.keys()].filter((initials) => initials.startsWith(beginning))
        : [beginning.slice(0, INITIALS)];
    for (const initials of drawers)
      for (const pair of this.#drawers.get(initials) ?? [])
        if (pair[0].startsWith(beginning)) yield pair;
  }
}
