import {
  type ActionId,
  type FeedEntry,
  type FeedFilter,
  type FeedPage,
  type FeedRequest,
  LIMITS,
  passes,
  searchable,
  undoneActions,
} from '@dodeca/protocol';
import type { FeedQuery } from '@dodeca/store';
import type { FiledPage } from './feed.ts';

/** Reads one reader's feed, which is all that a search knows of the table. */
type Read = (query: Partial<FeedQuery>) => Promise<FiledPage>;

type Found = FiledPage['filed'][number];

/** What the store can tell of an entry's JSON, so that few are read which do not pass. */
interface Sieve {
  holding?: string[];
  passes(found: Found): boolean;
}

/** Within a JSON string every quote is escaped, so no text can pass for a field's name. */
const field = (name: string): string => `"${name}":`;

async function* newestFirst(read: Read, query: Partial<FeedQuery>): AsyncGenerator<Found> {
  for (let [before, more] = [query.before, true]; more;) {
    const page = await read({ ...query, before, limit: LIMITS.feedPage + 1 });
    yield* page.filed.toReversed();
    [before, more] = [page.filed[0]?.entry.id, page.more];
  }
}

export async function showsFace(read: Read, face: string): Promise<boolean> {
  const mark = field('face') + JSON.stringify(face);
  // A stored entry can hold more than this reader is given of it.
  for await (const { entry } of newestFirst(read, { holding: [mark] }))
    if (JSON.stringify(entry).includes(mark)) return true;
  return false;
}

async function undoneIn(read: Read): Promise<Set<ActionId>> {
  const reversals: FeedEntry[] = [];
  for await (const { entry } of newestFirst(read, { holding: [field('reverses')] }))
    reversals.push(entry);
  return undoneActions(reversals.reverse());
}

/** Version 0.1 told of a new name in these words alone. */
const RENAMED = [' is now called ', ' turns out to be '];

function renamesIn({ renames, line: [first, second] }: FeedEntry): [string, string][] {
  if (renames) return renames;
  if (typeof first !== 'string' || typeof second !== 'object') return [];
  return RENAMED.filter((words) => first.endsWith(words)).map((words) => [
    first.slice(0, -words.length),
    second.strong,
  ]);
}

/** Follows a name back through the changes that the reader was told of, and no others. */
async function sieveOfCreature(read: Read, now: string, undone: Set<ActionId>): Promise<Sieve> {
  let span = { name: now, from: 0, to: Infinity };
  const spans = [span];
  const holding = [field('renames'), ...RENAMED];
  for await (const { entry, position } of newestFirst(read, { holding })) {
    const renames = undone.has(entry.action ?? '') ? [] : renamesIn(entry);
    const [earlier] = renames.find(([, to]) => to === span.name) ?? [];
    if (earlier === undefined && !renames.some(([from]) => from === span.name)) continue;
    span.from = position;
    // Until then, the name was another's.
    if (earlier === undefined) break;
    spans.push((span = { name: earlier, from: 0, to: position }));
  }
  return {
    holding: [...new Set(spans.map(({ name }) => JSON.stringify(name).slice(1, -1)))],
    passes: ({ entry, position }) =>
      spans.some(
        ({ name, from, to }) =>
          position >= from && position <= to && passes(entry, { creature: name }),
      ),
  };
}

async function sieveOf(
  read: Read,
  only: FeedFilter | undefined,
  undone: Set<ActionId>,
): Promise<Sieve> {
  if (only === undefined) return { passes: () => true };
  if (typeof only === 'object' && 'creature' in only)
    return sieveOfCreature(read, only.creature, undone);
  const fields = only === 'talk' ? ['speech'] : only === 'rolls' ? ['speech', 'sides'] : ['group'];
  return { holding: fields.map(field), passes: ({ entry }) => passes(entry, only) };
}

/** A page of what holds all of the words and passes the filter, and which of its actions stand undone. */
export async function searchFeed(
  read: Read,
  { before, search, only }: FeedRequest,
): Promise<FeedPage> {
  const undone = await undoneIn(read);
  const sieve = await sieveOf(read, only, undone);
  const words = search === undefined ? [] : searchable(search).split(' ');

  const found: FeedEntry[] = [];
  for await (const each of newestFirst(read, { before, words, holding: sieve.holding })) {
    if (sieve.passes(each) && found.push(each.entry) > LIMITS.feedPage) break;
  }
  const entries = found.slice(0, LIMITS.feedPage).reverse();
  const actions = new Set(entries.map(({ action }) => action));
  return {
    entries,
    more: found.length > entries.length,
    undone: [...undone].filter((id) => actions.has(id)),
  };
}
