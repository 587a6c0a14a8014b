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
  /!?\[(?<words>(?:[^[\]\n\\]|\\.|\[[^[\]\n]{0,200}\]){0,1000})\]\( ?(?:<(?<wrapped>[^<>\n]{0,1000})>|(?<bare>(?:[^\s()]|\([^\s()]{0,200}\)){0,2000}))(?: +(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))? ?\)/;
/** Code and escapes are matched only to be passed over. */
const MARKUP = new RegExp(
  [FENCE, /\\[^\n]/, CODE, WIKI, MARKDOWN].map(({ source }) => source).join('|'),
  'gm',
);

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
    : /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(address) && 'address';
  return kind ? { kind, target: address, name: '', anchor: '' } : fileAt(decoded(address));
}

export function linksIn(text: string): Link[] {
  const links: Link[] = [];
  let [lineEnd, inTable] = [-1, false];
  for (const { 0: written, index: from, groups = {} } of text.matchAll(MARKUP)) {
    const { inside, words, wrapped, bare } = groups as Partial<Record<string, string>>;
    if (inside === undefined && words === undefined) continue;
    if (from > lineEnd) {
      lineEnd = (text.indexOf('\n', from) + 1 || text.length + 1) - 1;
      inTable = /^[\s>]*\|/.test(text.slice(text.lastIndexOf('\n', from) + 1, from));
    }
    const place = { from, to: from + written.length, embeds: written.startsWith('!'), inTable };
    if (inside === undefined) {
      const target = leadingTo(wrapped ?? bare ?? '');
      links.push({ ...place, form: 'markdown', ...target, words: words ?? '' });
    } else {
      const [address = '', ...shown] = inside.split(/\\?\|/);
      links.push({
        ...place,
        form: 'wiki',
        ...fileAt(address),
        words: shown.length > 0 ? shown.join('|') : null,
        inTable: inTable || inside.includes('\\|'),
      });
    }
  }
  return links;
}

/** `rewrite` gives what stands in a link's place, or null to leave it. */
export function withLinks(text: string, rewrite: (link: Link) => string | null): string {
  let [written, done] = ['', 0];
  for (const link of linksIn(text)) {
    const other = rewrite(link);
    if (other === null) continue;
    written += text.slice(done, link.from) + other;
    done = link.to;
  }
  return written + text.slice(done);
}
