// The tables to roll on in a page's text.
import { anchorKey, blocksIn, type CountedTable, spoken, tablesIn } from './blocks.ts';
import { placeKey } from './names.ts';
import { GAP, type RollTable, rollTableOf } from './roll-table.ts';
import { secretsIn } from './secrets.ts';

export interface PageTable extends RollTable {
  /** As `blocksIn` counts. */
  index: number;
  /** The nearest above it. */
  heading: string;
  /** The keys of the headings that it is under, and of its block's name. */
  anchors: string[];
  /** What its gaps stand for. */
  secrets: string[];
}

interface Heading {
  depth: number;
  words: string;
}

/** A heading, or the rule under a heading or under a table's first row. */
const WORTH_LEXING = /^ {0,3}#|[|:] *-|- *[|:]|^ {0,3}(?:=+|-+) *$/m;

/** A comment within a line leaves a gap, so that none of it is read as open words, whatever it cuts across. */
function withGaps(text: string): { text: string; secrets: string[] } {
  const secrets: string[] = [];
  let [gapped, done] = ['', 0];
  for (const { from, to } of secretsIn(text)) {
    const [, inside] = /^%%(.*)%%$/.exec(text.slice(from, to)) ?? [];
    if (inside === undefined) continue;
    gapped += `${text.slice(done, from)}\uE000${secrets.push(inside) - 1}\uE001`;
    done = to;
  }
  return { text: gapped + text.slice(done), secrets };
}

/** It stops after each block, since a page of tables takes long. */
export function* rollTablesIn(source: string): Generator<undefined, PageTable[], undefined> {
  const { text, secrets } = withGaps(source);
  const all: PageTable[] = [];
  // A secret heading is over the tables of its own passage alone.
  let [open, over] = [[] as Heading[], [] as Heading[]];
  for (const { tokens, secret, anchor } of blocksIn(text, WORTH_LEXING)) {
    const [first] = tokens;
    if (!secret) over = open;
    if (first?.type === 'heading') {
      const words = spoken(first.text.replace(GAP, '')).replace(/[*_`]/g, '');
      over = [...over.filter(({ depth }) => depth < first.depth), { depth: first.depth, words }];
      if (!secret) open = over;
    }
    const found = [...tablesIn(tokens)].flatMap((token): PageTable[] => {
      const table = rollTableOf(token as CountedTable);
      const [heading, anchors] = [
        over.at(-1)?.words ?? '',
        over.map(({ words }) => placeKey(words)),
      ];
      const { index } = token as CountedTable;
      return table ? [{ ...table, index, heading, anchors, secrets }] : [];
    });
    if (anchor) for (const table of found) table.anchors.push(anchor);
    all.push(...found);
    yield;
  }
  return all;
}

/** The first under that heading or in that block, or with no anchor the page's first. */
export const tableAt = (tables: PageTable[], anchor: string): PageTable | undefined =>
  tables.find(({ anchors }) => !anchor || anchors.includes(anchorKey(anchor)));
