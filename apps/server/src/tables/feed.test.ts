import type { Channel } from '@dodeca/engine';
import type { Card } from '@dodeca/protocol';
import type { FeedRow } from '@dodeca/store';
import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import { searchFeed } from './feed-search.ts';
import { filedOf, pageOf, readFeed, rowsOf } from './feed.ts';

test('a search says which of its finds stand undone, with no help from the log on screen', async () => {
  const { host, gm, ana, settled } = await gathering();
  const hurt = async (amount: number) => {
    await gm.must({ type: 'rules', command: { type: 'hurt', creature: gm.id('Brogg'), amount } });
    await settled();
    return ana.seen.feed.entries.at(-1)!.action!;
  };
  const undone = await hurt(1);
  await gm.must({ type: 'undo', action: undone });
  const redone = await hurt(2);
  await gm.must({ type: 'undo', action: redone });
  await gm.must({ type: 'redo', action: redone });
  await host.restart(gm, ana);

  expect(await ana.search('GM deals Brogg')).toMatchObject({
    entries: [{ action: undone }, { action: redone }],
    undone: [undone],
  });
});

const commitWith = (feed: FeedRow[]) => ({
  sender: 's',
  commandId: 'c',
  at: 0,
  format: 1,
  rulesFormat: 1,
  events: [],
  feed,
});

test('what the GM and the party were told alike is stored once, and read back in order by each', async () => {
  const { store } = (await gathering()).host;
  const told = (
    [
      ['gm', 'a', 'alike'],
      ['gm', 'b', 'secret'],
      ['gm', 'c', 'alike too'],
      ['gm', 'd', 'unseen'],
      ['party', 'a', 'alike'],
      ['party', 'b', 'veiled'],
      ['party', 'c', 'alike too'],
      ['seat:ana', 'e', 'whisper'],
    ] as const
  ).map(([channel, id, text]) => ({ channel, entry: { id, line: [text], action: null, at: 0 } }));
  const feed = rowsOf(told);
  await store.append('t', 0, [commitWith(feed)]);
  const read = async (channels: Channel[], query = {}) =>
    pageOf(await readFeed(store, 't', channels, query)).entries.flatMap(({ line }) => line);

  expect(feed).toHaveLength(told.length - 2);
  expect(filedOf(await store.feedBetween('t', 0, 1))).toMatchObject(told);
  expect(await read(['gm'])).toEqual(['alike', 'secret', 'alike too', 'unseen']);
  expect(await read(['party', 'seat:ana'])).toEqual(['alike', 'veiled', 'alike too', 'whisper']);
  expect(await read(['party'], { before: 'c', limit: 1 })).toEqual(['veiled']);
  expect(await read(['gallery'])).toEqual([]);
});

test('a card that ends otherwise for the GM is stored once, and each reads only their own ending', async () => {
  const { store } = (await gathering()).host;
  const blow = (channel: Channel, outcome: string) => ({
    channel,
    entry: {
      id: 'a',
      line: ['Brogg hits'],
      action: null,
      at: 0,
      card: { title: 'Axe', rolls: [], outcome: [outcome] } as Card,
    },
  });
  const told = [blow('gm', '6 → 2 HP'), blow('party', 'badly hurt')];
  const feed = rowsOf(told);
  await store.append('t', 0, [commitWith(feed)]);

  expect(feed).toHaveLength(1);
  expect(filedOf(await store.feedBetween('t', 0, 1))).toEqual(
    told.map((each) => ({ ...each, position: 1 })),
  );
  for (const { channel, entry } of told)
    expect(pageOf(await readFeed(store, 't', [channel])).entries).toEqual([entry]);
  const asParty = (query: object) => readFeed(store, 't', ['party'], query);
  for (const request of [{ search: 'HP' }, { only: { creature: 'HP' } }])
    expect((await searchFeed(asParty, request)).entries).toEqual([]);
});
