// Finds links by their places in the text, so that one can be changed and every other byte kept.
import { CODE, FENCE } from './code.ts';
import { nameIn } from './names.ts';
import type { Span } from './secrets.ts';

/** A link to one of these words is a button of the story. */
export const CUES = 'roll fight damage loot shop handout door reveal leave scene tool'.split(' ');

export interface Link extends Span {
  form: 'wiki' | 'markdown';
  /** `file` is a page or a picture by its name, and `address` begins with a scheme, as `item:ID` does. */
  kind: 'file' | 'address' | 'cue';
  /** It shows what it leads to. */
  embeds: boolean;
  /** Empty for a place in the same page. */
  target: string;
  /** `nameIn(target)`, for a file. */
  name: string;
  /** A heading, or `^` and a block. */
  anchor: string;
  /** What it is shown as, where the writer has said. */
  words: string | null;
  /** A wiki link in a table, where a bar is written `\|`. */
  inTable: boolean;
}

const WIKI = /!?\[\[(?<inside>(?:[^[\]\n]|\](?!\])){1,1000})\]\]/;
const MARKDOWN =
  /!?\[(?<words>(?:[^[\]\n\\]|\n(?![ \t\r]*\n)|\\.|\[[^[\]\n]{0,200}\]){0,1000})\]\( ?(?:<(?<wrapped>[^<>\n]{0,1000})>|(?<bare>(?:[^\s()]|\([^\s()]{0,200}\)){0,2000}))(?: +(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))? ?\)/;
/** `[words][name]`, `[name][]` or `[name]`. It is a link only if a line of the page defines the name. */
const REFERENCE = /!?\[(?<label>[^[\]\n]{1,1000})\](?:\[(?<reference>[^[\]\n]{0,100})\]|(?!:))/;
const DEFINITION =
  /^ {0,3}\[([^\]\n^]{1,100})\]:[ \t]*(?:<([^<>\n]{1,1000})>|([^\s<]\S{0,2000}))(?:[ \t]+["'(][^\n]*)?[ \t\r]*$/gm;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');

/** Code and escapes are matched only to be passed over. */
const MARKUP = anyOf(FENCE, /\\[^\n]/, CODE, WIKI, MARKDOWN);
const WITH_REFERENCES = anyOf(MARKUP, REFERENCE);

/** Addresses, by the keys of their names. */
export type Definitions = ReadonlyMap<string, string>;

const NO_DEFINITIONS: Definitions = new Map();

const referenceKey = (name: string): string => name.toLowerCase().replace(/\s+/g, ' ');

/** Of the lines `[name]: ADDRESS`. The first for a name counts. */
export function definitionsIn(text: string): Definitions {
  if (!text.includes(']:')) return NO_DEFINITIONS;
  const lines = [...text.matchAll(DEFINITION)].reverse();
  return new Map(
    lines.map(([, name = '', wrapped, bare = '']) => [referenceKey(name), wrapped ?? bare]),
  );
}

/** A lone percent sign is left as it is. */
export const decoded = (address: string): string =>
  address.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`a=${run}`).get('a') ?? run);

function fileAt(address: string): Pick<Link, 'kind' | 'target' | 'name' | 'anchor'> {
  const [path = '', ...anchor] = address.split('#');
  return { kind: 'file', target: path.trim(), name: nameIn(path), anchor: anchor.join('#') };
}

function leadingTo(address: string): ReturnType<typeof fileAt> {
  const kind = CUES.includes(address)
    ? 'cue'
    : /^(?:[a-z][a-z\d+.-]*:(?! |%20)|\/\/)/i.test(address) && 'address';
  if (kind) return { kind, target: address, name: '', anchor: '' };
  // An escaped `#` is part of the file's name, which a link says with a hyphen.
  return fileAt(decoded(address.replace(/(?<!\.md)%23/gi, '-')));
}

const startOfWords = ({ from, embeds }: Link): number => from + (embeds ? 2 : 1);

/** As the picture in `[![map](map.png)](Town.md)`. */
function linksWithin(outer: Link): Link[] {
  if (outer.form === 'wiki' || !outer.words?.includes('[')) return [];
  const start = startOfWords(outer);
  return linksIn(outer.words, NO_DEFINITIONS).map((link) => ({
    ...link,
    from: start + link.from,
    to: start + link.to,
  }));
}

/** One that is within another's words comes right after that. */
export function linksIn(text: string, definitions = definitionsIn(text)): Link[] {
  const links: Link[] = [];
  let [lineEnd, isRow] = [-1, false];
  const markup = definitions.size > 0 ? WITH_REFERENCES : MARKUP;
  for (const { 0: written, index: from, groups = {} } of text.matchAll(markup)) {
    const { inside, words, wrapped, bare, label, reference } = groups as Partial<
      Record<string, string>
    >;
    const defined = label && definitions.get(referenceKey(reference?.trim() ? reference : label));
    if (inside === undefined && words === undefined && !defined) continue;
    if (from > lineEnd) {
      lineEnd = (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
      isRow = /^[\s>]*\|/.test(text.slice(text.lastIndexOf('\n', from) + 1, from));
    }
    const [address = '', ...shown] = inside?.split(/\\?\|/) ?? [];
    const isWiki = inside !== undefined;
    const { kind, target, name, anchor } = isWiki
      ? fileAt(address)
      : leadingTo(wrapped ?? bare ?? defined ?? '');
    // With no spread, which is slow enough to be felt in a page of links.
    const link: Link = {
      from,
      to: from + written.length,
      form: isWiki ? 'wiki' : 'markdown',
      kind,
      embeds: written.startsWith('!'),
      target,
      name,
      anchor,
      words: words ?? label ?? (shown.length > 0 ? shown.join('|') : null),
      inTable: isRow || inside?.includes('\\|') === true,
    };
    links.push(link, ...linksWithin(link));
  }
  return links;
}

/** Gives what stands in a link's place, or null to leave it. */
type Rewrite = (link: Link) => string | null;

/** The stretch of the text that has these links. */
function rewritten(text: string, { from, to }: Span, links: Link[], rewrite: Rewrite): string {
  let [written, done] = ['', from];
  for (const link of links) {
    if (link.from < done) continue;
    written += text.slice(done, link.from) + standingFor(text, link, rewrite);
    done = link.to;
  }
  return written + text.slice(done, to);
}

function standingFor(text: string, link: Link, rewrite: Rewrite): string {
  const inner = linksWithin(link);
  if (inner.length === 0) return rewrite(link) ?? text.slice(link.from, link.to);
  const from = startOfWords(link);
  const to = from + (link.words?.length ?? 0);
  const words = rewritten(text, { from, to }, inner, rewrite);
  return (
    rewrite({ ...link, words }) ?? text.slice(link.from, from) + words + text.slice(to, link.to)
  );
}

/** A part of a page needs the `definitions` of all of it. */
export const withLinks = (text: string, rewrite: Rewrite, definitions?: Definitions): string =>
  rewritten(text, { from: 0, to: text.length }, linksIn(text, definitions), rewrite);
