// A page's Markdown as tokens, a block at a time. `marked` takes quadratic time on some texts, so it
// is never given much at once.
import { Lexer, Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import { type Definitions, definitionsIn, type Link, withLinks } from './links.ts';
import { placeKey } from './names.ts';
import { asRead, wordsOf } from './reading.ts';
import { escapedAddress } from './relinking.ts';
import { openPartOf, type Secret, secretsIn } from './secrets.ts';

export interface Block {
  tokens: MarkedToken[];
  /** Set if readers do not get it. */
  secret?: Secret['kind'];
  /** The key of the heading, or of the `^name`, by which a link leads to it. */
  anchor?: string;
  /** The lines of a list's items that have a `^name`, by its key. */
  items?: Map<string, string>;
  source: string;
}

/** Open tables count up from 0 and secret ones down from −1, so a reader's have the author's numbers. */
export type CountedTable = Tokens.Table & { index: number };

/** In characters. Past it, a paragraph is plain text, and a list is lexed in pieces. */
const LONGEST = 8000;
const MOST_MARKS = 600;
const MOST_CELLS = 50_000;
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){16}|^[ \t]{120}/m;

const FENCE = /^[ \t]*(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^#{1,6}\s/;
const NAMED = /(?:^|\s)(\^[a-z\d-]{1,64})$/i;
const NAMED_ITEM = /^([ \t]*(?:[-+*]|\d{1,9}[.)])[ \t].*) (\^[a-z\d-]{1,64})[ \t]*$/gim;
const ONLY_NAME = /^\^[a-z\d-]{1,64}\s*$/i;

/** Stands for a link by name, which is looked up as it is drawn. */
export const BY_NAME = 'wiki:';

function asMarkdown(link: Link): string | null {
  if (link.kind !== 'file') return null;
  const { embeds, form, target, anchor } = link;
  const words = form === 'wiki' ? wordsOf(link).replace(/\\?([[\]|])/g, '\\$1') : link.words;
  const address = escapedAddress(target + (anchor && `#${anchor}`)).replaceAll('|', '%7C');
  return `${embeds ? '!' : ''}[${words}](${BY_NAME}${address})`;
}

/** For what is shown as text, in which the links by name would otherwise be seen with their stand-ins. */
export const asWritten = (text: string): string =>
  withLinks(text, ({ target, words }) => (target.startsWith(BY_NAME) ? `[[${words}]]` : null));

const STRESSED = /(?<![\w*])(\*{1,3}|_{1,3}|==|~~)(?=[^\s*_])(.{0,500}?\S)\1(?!\w)/g;

/** A part of a page as it would be said aloud. */
export const spoken = (text: string): string =>
  asRead(openPartOf(text), () => null)
    .replace(/\s+/g, ' ')
    .replace(STRESSED, '$2')
    .trim();

/** A stretch of a line between two of the same pair of signs. */
const enclosed = (name: string, pattern: RegExp, signs: string): object => ({
  name,
  level: 'inline',
  start: (source: string) => (source.includes(signs) ? source.indexOf(signs) : undefined),
  tokenizer(this: { lexer: Lexer }, source: string) {
    const [raw, text = ''] = pattern.exec(source) ?? [];
    return raw ? { type: name, raw, tokens: this.lexer.inlineTokens(text) } : undefined;
  },
});

const { defaults: OPTIONS } = new Marked({
  gfm: true,
  breaks: true,
  extensions: [
    enclosed('secret', /^%%(.*?)%%/, '%%'),
    enclosed('mark', /^==(\S(?:.*?\S)?)==/, '=='),
  ] as never,
});

const plain = (text: string): Tokens.Generic => ({ type: 'plain', raw: text });

class WaryLexer extends Lexer {
  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    const marks = source.match(/[*_~`<[]/g)?.length ?? 0;
    if (source.length <= LONGEST && marks <= MOST_MARKS) return super.inlineTokens(source, tokens);
    tokens.push(plain(source));
    return tokens;
  }
}

/** It leaves what is within a line unread, which is most of the work. */
class SkimmingLexer extends Lexer {
  override inlineTokens(_source: string, tokens: Token[] = []): Token[] {
    return tokens;
  }
}

/** `<br>` is the one tag that counts, since a table's cell has no other way to break a line. */
export const isLineBreak = ({ type, raw }: Token): boolean =>
  type === 'br' || (type === 'html' && /^<br ?\/?>\s*$/i.test(raw));

/** For the `text` of a token, such as a table's cell. */
export const inlineTokensOf = (text: string): Token[] =>
  new WaryLexer({ ...OPTIONS }).inlineTokens(text);

function isTooMuch(source: string): boolean {
  const lines = source.split('\n');
  const columns = lines.reduce((most, line) => Math.max(most, line.split('|').length), 0);
  const hasLongLine = lines.some(({ length }) => length > LONGEST);
  return hasLongLine || columns * lines.length > MOST_CELLS || TOO_DEEP.test(source);
}

function lexed(source: string, definitions: Definitions, skims: boolean): MarkedToken[] {
  const unread = [{ type: 'paragraph', tokens: [plain(source)] }] as MarkedToken[];
  if (!FENCE.test(source) && isTooMuch(source)) return unread;
  const lexer = new (skims ? SkimmingLexer : WaryLexer)({ ...OPTIONS });
  // They are looked up and not copied, since a page can have thousands of these and of blocks.
  lexer.tokens.links = new Proxy(lexer.tokens.links, {
    get: (_, name: string) => (definitions.has(name) ? { href: definitions.get(name) } : undefined),
  });
  try {
    return lexer.lex(withLinks(source, asMarkdown, definitions)) as MarkedToken[];
  } catch {
    // Thousands of nested marks overflow the parser's stack.
    return unread;
  }
}

/**
 * Cuts at empty lines and round headings, but not in a fence or a table, before an indented line, or
 * before a name that stands by itself, which is that of the block above.
 */
function* sourcesIn(text: string): Generator<string> {
  let [source, fence, hasEnded] = ['', '', false];
  for (const line of text.split(/\r\n?|\n/)) {
    const [, marks] = FENCE.exec(line) ?? [];
    const isLong = source.length > LONGEST && !line.includes('|');
    const begins = isLong || HEADING.test(line) || (hasEnded && /^\S/.test(line));
    const namesIt = ONLY_NAME.test(line) && !HEADING.test(source);
    if (!fence && begins && source && !namesIt) {
      yield source;
      source = '';
    }
    source += `${line}\n`;
    hasEnded = !line.trim() || HEADING.test(line);
    if (!fence) fence = marks ?? '';
    else if (marks?.startsWith(fence) && line.trim() === marks) fence = '';
  }
  yield source;
}

/** The text, cut round its secret passages. A comment within one line stays in that line. */
function* passagesIn(text: string): Generator<{ text: string; secret?: Secret['kind'] }> {
  let done = 0;
  for (const { kind, from, to } of secretsIn(text)) {
    const passage = text.slice(from, to);
    if (/^%%.*%%$/.test(passage)) continue;
    yield { text: text.slice(done, from) };
    yield { text: INSIDES[kind](passage), secret: kind };
    done = to;
  }
  yield { text: text.slice(done) };
}

const INSIDES: Record<Secret['kind'], (passage: string) => string> = {
  properties: (passage) => passage.trim().slice(3, -3).trim(),
  comment: (passage) => passage.slice(2).replace(/%%$/, ''),
  callout: (passage) => passage.replace(/^[ \t]*> ?/gm, '').replace(/^\s*\[![^\]\n]*\][+-]? */, ''),
};

export function* tablesIn(tokens: Token[]): Generator<Token> {
  for (const token of tokens as MarkedToken[]) {
    if (token.type === 'table') yield token;
    else if (token.type === 'list') yield* tablesIn(token.items);
    else if (token.type === 'list_item' || token.type === 'blockquote')
      yield* tablesIn(token.tokens);
  }
}

/** A block without the names that links know it and its items by. */
function unnamed(source: string): { body: string; name?: string; items?: Block['items'] } {
  const items = new Map<string, string>();
  const listed = /```|~~~/.test(source)
    ? source
    : source.replace(NAMED_ITEM, (_, line: string, name: string) => {
        items.set(placeKey(name), line.trim());
        return line;
      });
  const [, name] = NAMED.exec(listed.trimEnd().slice(-80)) ?? [];
  const body = name ? listed.trimEnd().slice(0, -name.length) : listed;
  return { body, name: name ?? [...items.keys()][0], ...(items.size > 0 && { items }) };
}

/** With `skimFor`, only the blocks whose source matches it get tokens, and none within their lines. */
export function* blocksIn(text: string, skimFor?: RegExp): Generator<Block> {
  const definitions = definitionsIn(text);
  let [open, hidden] = [0, 0];
  for (const { text: passage, secret } of passagesIn(text)) {
    if (secret === 'properties') {
      yield { tokens: [plain(passage) as MarkedToken], secret, source: passage };
      continue;
    }
    for (const source of sourcesIn(passage)) {
      if (!source.trim()) continue;
      const { body, name, items } = unnamed(source);
      const tokens =
        skimFor?.test(body) === false ? [] : lexed(body, definitions, Boolean(skimFor));
      for (const table of tablesIn(tokens))
        Object.assign(table, { index: secret ? --hidden : open++ });
      const anchor = tokens[0]?.type === 'heading' ? spoken(tokens[0].text) : name;
      yield { tokens, secret, anchor: anchor && placeKey(anchor), items, source };
    }
  }
}

export interface Callout {
  kind: string;
  /** `-` for one that begins folded, and `+` for one that can be. */
  fold: string;
  title: Token[];
  body: Token[];
}

/** A quotation that begins as `[!note] Title` does. */
export function calloutIn({ tokens: [first, ...rest] }: Tokens.Blockquote): Callout | null {
  const [start, ...line] = first?.type === 'paragraph' ? (first.tokens ?? []) : [];
  const [mark, kind = '', fold = ''] = /^\[!([^\]]{1,60})\]([+-]?) */.exec(start?.raw ?? '') ?? [];
  if (!start || !mark) return null;
  const end = line.findIndex(({ type }) => type === 'br');
  const words = start.raw.slice(mark.length);
  const title = [...(words ? [plain(words)] : []), ...(end < 0 ? line : line.slice(0, end))];
  const under = end < 0 ? [] : [{ type: 'paragraph', raw: '', tokens: line.slice(end + 1) }];
  return { kind: kind.split('|')[0] ?? '', fold, title, body: [...under, ...rest] };
}

/** A link may name the headings above the one that it means, too. */
export const anchorKey = (anchor: string): string => placeKey(anchor.split('#').at(-1) ?? '');

/** Whether a link with this key leads to it. */
export const isAt = ({ anchor, items }: Block, key: string): boolean =>
  anchor === key || items?.has(key) === true;

const depthOf = ({ tokens: [first] }: Block): number =>
  first?.type === 'heading' ? first.depth : Infinity;

/** A heading with all that is under it, or one named block or item. */
export function* sectionOf(blocks: Iterable<Block>, anchor: string): Generator<Block> {
  const key = anchorKey(anchor);
  let depth: number | undefined;
  for (const block of blocks) {
    if (depth !== undefined && depthOf(block) <= depth) return;
    if (depth === undefined && isAt(block, key)) depth = depthOf(block);
    if (depth === undefined) continue;
    const item = block.items?.get(key);
    yield item ? { ...block, tokens: lexed(item, new Map(), false) } : block;
  }
}
