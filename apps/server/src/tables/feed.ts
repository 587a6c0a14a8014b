import { AUDIENCES, type Channel, type Decision, type Listener } from '@dodeca/engine';
import {
  type FeedEntry,
  type FeedPage,
  LIMITS,
  type Line,
  sameJson,
  wordsOf,
} from '@dodeca/protocol';
import type { FeedQuery, FeedRow, FiledRow, Store } from '@dodeca/store';
import { storyChannels } from './viewpoint.ts';

export interface Filed {
  channel: Channel;
  position: number;
  entry: FeedEntry;
}

export interface FiledPage {
  filed: Omit<Filed, 'channel'>[];
  more: boolean;
}

type Told = Omit<Filed, 'position'>;

/** Where an entry is stored that the GM and the party were told alike, as most are. */
const SHARED = 'gm+party';

/** A shared card may end otherwise for the GM, who reads a monster's HP. */
type Body = FeedEntry | [partys: FeedEntry, gmsOutcome: Line];

function entryIn(body: Body, forGm: boolean): FeedEntry {
  if (!Array.isArray(body)) return body;
  const [entry, outcome] = body;
  return forGm && entry.card ? { ...entry, card: { ...entry.card, outcome } } : entry;
}

/** Null when the two differ in more than that. */
function sharedBody(gms: FeedEntry, partys: FeedEntry): Body | null {
  const outcome = gms.card?.outcome;
  const body: Body =
    !outcome || sameJson(outcome, partys.card?.outcome) ? partys : [partys, outcome];
  return sameJson(entryIn(body, true), gms) ? body : null;
}

const isAudience = (channel: Channel): boolean => channel === 'gm' || channel === 'party';

/** The names under which a reader's entries are stored. */
export const storedAs = (channels: Channel[]): string[] =>
  channels.some(isAudience) ? [...channels, SHARED] : channels;

const rowOf = (audience: string, entry: FeedEntry, body: Body = entry): FeedRow => ({
  audience,
  id: entry.id,
  body,
  words: wordsOf(entry),
});

/** A commit's entries as they are stored. Each reader's stay in order. */
export function rowsOf(told: Told[]): FeedRow[] {
  const [gm, party] = [heardOn(told, ['gm']), heardOn(told, ['party'])];
  const rows: FeedRow[] = [];
  for (let index = 0; index < Math.max(gm.length, party.length); index++) {
    const [gms, partys] = [gm[index], party[index]];
    const shared = gms && partys && sharedBody(gms, partys);
    if (gms && !shared) rows.push(rowOf('gm', gms));
    if (partys) rows.push(shared ? rowOf(SHARED, partys, shared) : rowOf('party', partys));
  }
  for (const { channel, entry } of told) if (!isAudience(channel)) rows.push(rowOf(channel, entry));
  return rows;
}

/** Every entry that some rows hold: the GM's, then the party's, then the others. */
export function filedOf(rows: FiledRow[]): Filed[] {
  const filed = rows.flatMap(({ audience, position, body }) =>
    (audience === SHARED ? AUDIENCES : [audience as Channel]).map((channel): Filed => ({
      channel,
      position,
      entry: entryIn(body as Body, channel === 'gm'),
    })),
  );
  return [
    ...AUDIENCES.flatMap((audience) => filed.filter(({ channel }) => channel === audience)),
    ...filed.filter(({ channel }) => !isAudience(channel)),
  ];
}

export const entriesOf = ({ feed, asides }: Decision): Told[] => [
  ...AUDIENCES.flatMap((channel) => feed[channel].map((entry) => ({ channel, entry }))),
  ...asides,
];

export const heardOn = (told: Told[], channels: Channel[]): FeedEntry[] =>
  told.flatMap(({ channel, entry }) => (channels.includes(channel) ? entry : []));

/** Gives the entries of a commit that go with each listener's view. */
export const feedsIn =
  (told: Told[]) =>
  (listener: Listener): FeedEntry[] =>
    heardOn(told, storyChannels(listener));

export async function readFeed(
  store: Store,
  table: string,
  channels: Channel[],
  query: Partial<FeedQuery> = {},
): Promise<FiledPage> {
  const { rows, more } = await store.feedPage(table, storedAs(channels), {
    limit: LIMITS.feedPage,
    ...query,
  });
  const forGm = channels.includes('gm');
  return {
    filed: rows.map(({ position, body }) => ({ position, entry: entryIn(body as Body, forGm) })),
    more,
  };
}

export const pageOf = ({ filed, more }: FiledPage): FeedPage => ({
  entries: filed.map(({ entry }) => entry),
  more,
});

/** The latest page of each channel, so that a welcome need not wait for the store. */
export class RecentFeed {
  readonly #pages = new Map<Channel, FiledPage>();

  static async read(
    store: Store,
    table: string,
    channels: Channel[],
    upTo: number,
  ): Promise<RecentFeed> {
    const recent = new RecentFeed();
    for (const channel of channels)
      recent.#pages.set(channel, await readFeed(store, table, [channel], { upTo }));
    return recent;
  }

  add(news: Filed[]): void {
    for (const each of news) {
      const page = this.#pages.get(each.channel) ?? { filed: [], more: false };
      if (page.filed.push(each) > LIMITS.feedPage) {
        page.filed.shift();
        page.more = true;
      }
      this.#pages.set(each.channel, page);
    }
  }

  page(channels: Channel[]): FeedPage {
    const pages = channels.flatMap((channel) => this.#pages.get(channel) ?? []);
    const all = pages.flatMap(({ filed }) => filed).sort((a, b) => a.position - b.position);
    return pageOf({
      filed: all.slice(-LIMITS.feedPage),
      more: all.length > LIMITS.feedPage || pages.some(({ more }) => more),
    });
  }
}
