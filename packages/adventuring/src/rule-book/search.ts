import { BADGES, type Block, type Chapter, type Section } from './book.ts';

/** What readers type for what the book spells otherwise, and the other way round. */
const SPELLINGS: [typed: RegExp, pattern: string][] = [
  [/ou?r/g, 'ou?r'],
  [/en[cs]e/g, 'en[cs]e'],
  [/['’′]/g, "['’′]"],
  [/[-−]/g, '[-−]'],
];

/** One pattern for each word of a query. It matches from the start of a word of the book. */
export const termsOf = (query: string): RegExp[] =>
  (query.toLowerCase().match(/\S+/g) ?? []).map((word) => {
    const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const loose = SPELLINGS.reduce((text, [typed, any]) => text.replace(typed, any), literal);
    return new RegExp(/^\p{L}/u.test(word) ? `(?<!\\p{L})${loose}` : loose, 'iu');
  });

const missing = (terms: RegExp[], texts: string[]): RegExp[] =>
  terms.filter((term) => !texts.some((text) => term.test(text)));

function narrowed(block: Block, terms: RegExp[]): Block[] {
  switch (block.kind) {
    case 'text': {
      const badge = block.origin === 'game' ? '' : block.origin;
      return missing(terms, [block.text, badge]).length === 0 ? [block] : [];
    }
    case 'option': {
      const texts = ['option', block.name, block.text, block.otherwise];
      return missing(terms, texts).length === 0 ? [block] : [];
    }
    case 'table': {
      const inRows = (wanted: RegExp[]): typeof block.rows =>
        block.rows.filter(({ cells, mark = '' }) => missing(wanted, [...cells, mark]).length === 0);
      const exact = inRows(terms);
      const rows = exact.length > 0 ? exact : inRows(missing(terms, block.columns));
      return rows.length > 0 ? [{ ...block, rows }] : [];
    }
  }
}

/** A house rule, and the table under it, are found by its badge. */
function narrowedAmong(blocks: Block[], at: number, terms: RegExp[]): Block[] {
  const block = blocks[at];
  const head = block?.kind === 'table' ? blocks[at - 1] : block;
  const isHouse = head?.kind === 'text' && head.origin === 'house';
  return block
    ? narrowed(block, isHouse ? missing(terms, [BADGES.house, 'house rules']) : terms)
    : [];
}

/** A word that a title has need not be in the text under it. */
function found(chapter: Chapter, terms: RegExp[]): Section[] {
  return chapter.sections.flatMap((section) => {
    const left = missing(terms, [chapter.title, section.title]);
    const hits = section.blocks.flatMap((_, at) => narrowedAmong(section.blocks, at, left));
    // A paragraph leans on those around it, where a row can stand alone.
    const blocks = hits.some(({ kind }) => kind !== 'table')
      ? section.blocks.flatMap((block, at) =>
          block.kind === 'table' ? narrowedAmong(section.blocks, at, left) : block,
        )
      : hits;
    return blocks.length > 0 ? { ...section, blocks } : [];
  });
}

const firstThose = <Item>(items: Item[], wanted: (item: Item) => boolean): Item[] =>
  items.toSorted((a, b) => Number(wanted(b)) - Number(wanted(a)));

/** The book cut down to what has every term, starting with the sections that the terms name. */
export function searchBook(book: Chapter[], terms: RegExp[]): Chapter[] {
  const named = ({ title }: Section): boolean => missing(terms, [title]).length === 0;
  const chapters = book
    .map((chapter) => ({ ...chapter, sections: firstThose(found(chapter, terms), named) }))
    .filter(({ sections }) => sections.length > 0);
  return firstThose(chapters, ({ sections }) => sections.some(named));
}

/** A text in pieces, of which every second one is a match. */
export function splitAtMatches(text: string, terms: RegExp[]): string[] {
  if (terms.length === 0) return [text];
  const longestFirst = terms.map(({ source }) => source).sort((a, b) => b.length - a.length);
  return text.split(new RegExp(`(${longestFirst.join('|')})`, 'iu'));
}
