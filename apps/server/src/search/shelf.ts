import { entriesOf, type Page, pageIn, type Room, type Standing } from '@dodeca/engine';
import { withMargin } from '@dodeca/journal';
import type { StoredTexts } from '../journal/stored-texts.ts';
import { limitTo } from '../threads/limit.ts';
import { pacer } from '../threads/pace.ts';
import { searchableOf } from './searchable.ts';
import { WordIndex } from './word-index.ts';

const TEXTS_AT_ONCE = 10;
/** Past this many replaced pages, and more than it holds, the index is made anew. */
const MOST_WASTE = 1000;

export interface Shelving {
  standing: Standing;
  holds(page: Page): boolean;
}

/** An index of some of a table's pages, as readers of one standing have them. */
export class Shelf {
  readonly #texts: StoredTexts;
  readonly #shelving: Shelving;
  readonly #inTurn = limitTo(1);
  readonly #indexed = new Map<string, Page>();
  #index = new WordIndex();
  #pages: Room['pages'] | undefined;

  constructor(texts: StoredTexts, shelving: Shelving) {
    this.#texts = texts;
    this.#shelving = shelving;
  }

  /** Lends the index as it is for exactly these pages. Only those that have changed are read again. */
  use(pages: Room['pages'], work: (index: WordIndex) => void): Promise<void> {
    return this.#inTurn(async () => {
      if (pages !== this.#pages) await this.#follow(pages);
      work(this.#index);
    });
  }

  /** It is the GM's, also beside a player's page. */
  async #marginOf({ margin, byGm }: Page): Promise<string> {
    if (!margin || this.#shelving.standing !== (byGm ? 'author' : 'gm')) return '';
    return (await this.#texts.fetch([margin]))[0]?.text ?? '';
  }

  async #follow(pages: Room['pages']): Promise<void> {
    this.#pages = undefined;
    if (this.#index.waste > Math.max(MOST_WASTE, this.#indexed.size)) {
      this.#index = new WordIndex();
      this.#indexed.clear();
    }
    const isHeld = (page?: Page): page is Page =>
      page !== undefined && !page.binned && this.#shelving.holds(page);
    for (const [id, { title, revision, margin }] of this.#indexed) {
      const page = pageIn(pages, id);
      const isSame = page?.title === title && page.revision === revision && page.margin === margin;
      if (isSame && isHeld(page)) continue;
      this.#index.remove(id);
      this.#indexed.delete(id);
    }
    const lacking = entriesOf(pages).filter(([id, page]) => !this.#indexed.has(id) && isHeld(page));
    const pause = pacer();
    for (let start = 0; start < lacking.length; start += TEXTS_AT_ONCE) {
      const some = lacking.slice(start, start + TEXTS_AT_ONCE);
      const texts = await this.#texts.fetch(some.map(([, page]) => page.revision));
      for (const [index, [id, page]] of some.entries()) {
        const source = withMargin(texts[index]?.text ?? '', await this.#marginOf(page));
        const words = searchableOf(page.title, source, this.#shelving.standing);
        await this.#index.add({ ...words, id }, pause);
        this.#indexed.set(id, page);
      }
    }
    this.#pages = pages;
  }
}
