import { type FeedFilter, LIMITS, plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import type { Visitor } from '../testing/visitor.ts';
import { searchFeed } from './feed-search.ts';
import { readFeed, rowsOf } from './feed.ts';

async function found(reader: Visitor, only: FeedFilter, words = '') {
  const page = await reader.search(words, undefined, only);
  if (!page.ok) throw new Error(page.reason);
  return page.entries.map(({ line }) => plainText(line));
}

test('talk and rolls are told apart, with words or without, and only among what the reader was told', async () => {
  const { gm, ana, spectator, settled } = await gathering();
  for (const text of ['A cat?', '/r 1d1 the cat', '/w GM I pet the cat', '[[1d1]] dog'])
    await ana.must({ type: 'say', text });
  await gm.must({ type: 'say', text: '/gmroll 1d1' });
  await settled();

  expect(await found(ana, 'talk', 'cat')).toEqual(['Ana: A cat?', 'Ana (to GM): I pet the cat']);
  expect(await found(spectator, 'talk')).toEqual(['Ana: A cat?', 'Ana: 1 dog']);
  expect(await found(ana, 'rolls')).toEqual(['Ana rolls 1d1 for the cat: 1', 'Ana: 1 dog']);
  expect(await found(gm, 'rolls')).toHaveLength(3);
  expect(await ana.raw('feed', { only: 'secrets' })).toMatchObject({ ok: false });
});

test('a creature is followed through those changes of name that the reader knows of', async () => {
  const { gm, ana, settled } = await gathering();
  await gm.must({ type: 'place', monster: 'ghoul', count: 1 });
  const creature = gm.id('Ghoul');
  await gm.must({ type: 'place', monster: 'ghoul', count: 1 });
  await gm.must({ type: 'hide', creatures: [creature], on: true });
  await gm.must({ type: 'disguise', creature, alias: 'Old man' });
  await gm.must({ type: 'hide', creatures: [creature], on: false });
  await settled();

  expect(await found(ana, { creature: 'Old man' })).toEqual(['Old man appears']);
  expect(await found(ana, { creature: 'Ghoul' })).toEqual(['Ghoul arrives']);
  expect(await found(gm, { creature: 'Old man' })).toEqual([
    'Ghoul arrives',
    'Ghoul is hidden',
    'Ghoul now goes as Old man',
    'Old man appears',
  ]);

  await gm.must({ type: 'disguise', creature, alias: null });
  await gm.must({ type: 'rename', creature, name: 'Gnaw' });
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  await settled();
  expect(await found(ana, { creature: 'Ghoul' })).toEqual([
    'Old man appears',
    'Old man turns out to be Ghoul',
    'Ghoul is now called Gnaw',
  ]);
});

test('a filter pages through the whole log, and follows a rename that version 0.1 wrote', async () => {
  const lines = [
    [{ strong: 'Rat' }, ' arrives'],
    ...Array.from({ length: LIMITS.feedPage * 2 }, () => [{ strong: 'Rat 2' }, ' bites']),
    ['Rat is now called ', { strong: 'Nibbles' }],
    ...Array.from({ length: LIMITS.feedPage }, () => [{ strong: 'Nibbles' }, ' bites']),
  ];
  const { store } = (await gathering()).host;
  const commits = lines.map((line, at) => ({
    ...{ sender: 's', commandId: `c${at}`, at, format: 1, rulesFormat: 1, events: [] },
    feed: rowsOf([{ channel: 'party', entry: { id: `e${at}`, line, action: null, at } }]),
  }));
  await store.append('t', 0, commits);
  const page = (before?: string) =>
    searchFeed((query) => readFeed(store, 't', ['party'], query), {
      before,
      only: { creature: 'Nibbles' },
    });

  const newest = await page();
  expect([newest.entries.length, newest.more]).toEqual([LIMITS.feedPage, true]);
  const oldest = await page(newest.entries[0]!.id);
  expect([oldest.entries.map(({ line }) => plainText(line)), oldest.more]).toEqual([
    ['Rat arrives', 'Rat is now called Nibbles'],
    false,
  ]);
});
