import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import type { StoreLocation } from '../location.ts';
import { openStore } from '../open.ts';
import { cachesContract } from './caches-contract.ts';
import { commandIds, commit, entries, open } from './fixtures.ts';

/** What every database must do. `fresh` gives an empty one. */
export function storeContract(fresh: () => StoreLocation | Promise<StoreLocation>) {
  const empty = async () => open(await fresh());

  describe('the log', () => {
    test('commits come back as written, key order and odd text included', async () => {
      const { store } = await empty();
      const events = [{ zebra: 1, ant: 'dé 🎲 \u0000 \ud800 \'"' }];
      await store.append('t', 0, [commit('a'), commit('b', { events, format: 2 })]);
      const read = await store.commitsAfter('t', 1);
      expect(read).toEqual([{ ...commit('b', { events, format: 2 }), feed: undefined }]);
      expect(JSON.stringify(read[0]?.events)).toBe(JSON.stringify(events));
      expect(await store.commitsAfter('other', 0)).toEqual([]);
    });

    test.each([0, 1, 3])('an append at %i is behind when the head is 2', async (head) => {
      const { store } = await empty();
      await store.append('t', 0, [commit('a'), commit('b')]);
      expect(await store.append('t', head, [commit('c')])).toBe('behind');
      expect(await commandIds(store, 't')).toEqual(['a', 'b']);
    });

    test('a command id is unique per table and sender', async () => {
      const { store } = await empty();
      await store.append('t', 0, [commit('a')]);
      expect(await store.hasCommand('t', 'ana', 'a')).toBe(true);
      expect(await store.hasCommand('t', 'ben', 'a')).toBe(false);
      expect(await store.hasCommand('u', 'ana', 'a')).toBe(false);
      await expect(store.append('t', 1, [commit('a')])).rejects.toThrow(/unique/i);
      expect(await store.append('t', 1, [commit('a', { sender: 'ben' })])).toBe('stored');
      expect(await store.append('u', 0, [commit('a')])).toBe('stored');
      expect(
        await Promise.all(['ana', 'ben', 'kit'].map((sender) => store.lastSentBy('t', sender))),
      ).toEqual([1, 2, 0]);
    });

    test('a long append is stored whole or not at all', async () => {
      const { store } = await empty();
      const many = Array.from({ length: 10_000 }, (_, n) =>
        commit(`c${n}`, { feed: entries('gm', `e${n}`) }),
      );
      await expect(store.append('t', 0, [...many, commit('c0')])).rejects.toThrow(/unique/i);
      expect(await commandIds(store, 't')).toEqual([]);
      expect(await store.append('t', 0, many)).toBe('stored');
      expect(await commandIds(store, 't')).toHaveLength(10_000);
    });

    test.each([
      ['damaged', sql`update commits set events = '[{' where position = 1`],
      ['missing', sql`delete from commits where position = 1`],
    ])('a %s commit is named, never passed over', async (_, damage) => {
      const { store, db } = await empty();
      await store.append('t', 0, [commit('a'), commit('b')]);
      await damage.execute(db);
      await expect(store.commitsAfter('t', 0)).rejects.toThrow('Commit 1 of table t is damaged');
    });

    test('two stores that race for a table write one history', async () => {
      const location = await fresh();
      const nodes = [(await open(location)).store, (await open(location, 'tool')).store] as const;
      const winners = [];
      for (let head = 0; head < 20; head++) {
        const outcomes = await Promise.all(
          nodes.map((node, n) => node.append('t', head, [commit(`${head}/${n}`)])),
        );
        expect(outcomes.toSorted()).toEqual(['behind', 'stored']);
        winners.push(`${head}/${outcomes.indexOf('stored')}`);
      }
      expect(await commandIds(nodes[0], 't')).toEqual(winners);
    });
  });

  describe('appends that arrive together', () => {
    test('share one transaction, even when one is behind', async () => {
      const { store, transact } = await empty();
      const outcomes = await Promise.all([
        store.append('u', 0, [commit('a')]),
        store.append('u', 0, [commit('late')]),
        store.append('t', 0, [commit('a')]),
        store.append('u', 1, [commit('b')]),
      ]);
      expect(outcomes).toEqual(['stored', 'behind', 'stored', 'stored']);
      expect(transact).toHaveBeenCalledOnce();
      expect(await commandIds(store, 'u')).toEqual(['a', 'b']);
    });

    test('do not sink with one that fails', async () => {
      const { store } = await empty();
      const outcomes = await Promise.all(
        [
          store.append('t', 0, [commit('a')]),
          store.append('u', 0, [commit('twice'), commit('twice')]),
          store.append('u', 2, [commit('after the failure')]),
          store.append('v', 0, [commit('not JSON', { events: [1n] })]),
          store.append('w', 0, [commit('a')]),
        ].map((append) => append.catch(() => 'failed')),
      );
      expect(outcomes).toEqual(['stored', 'failed', 'behind', 'failed', 'stored']);
      expect(await commandIds(store, 'u')).toEqual([]);
      expect(await commandIds(store, 'w')).toEqual(['a']);
    });
  });

  describe('the feed', () => {
    async function chatted() {
      const { store } = await empty();
      await store.append('u', 0, [commit('a', { feed: entries('party', 'elsewhere') })]);
      await store.append('t', 0, [
        commit('a', { feed: [...entries('party', 'z', 'y'), ...entries('gm', 'y', 'secret')] }),
        commit('b', { feed: entries('party', 'x', 'w') }),
      ]);
      return async (limit: number, before?: string) => {
        const { rows, more } = await store.feedPage('t', ['party'], { limit, before });
        return { entries: rows.map(({ body }) => body), more };
      };
    }

    test('merges audiences in the order told, up to a position, and searches them', async () => {
      const { store } = await empty();
      const told = [
        entries('party', 'a cat'),
        entries('gm', 'a rat'),
        entries('ana', '100% cat'),
        entries('party', 'a_cat!'),
      ];
      await store.append(
        't',
        0,
        told.map((feed, index) => commit(`c${index}`, { feed })),
      );
      const found = async (query: object) =>
        (await store.feedPage('t', ['party', 'ana'], { limit: 9, ...query })).rows.map(
          ({ body }) => body,
        );
      expect(await found({})).toEqual(['a cat', '100% cat', 'a_cat!']);
      expect(await found({ upTo: 3 })).toEqual(['a cat', '100% cat']);
      expect(await found({ upTo: 3, before: 'a_cat!' })).toEqual([]);
      expect(await found({ words: ['%', 'cat'] })).toEqual(['100% cat']);
      expect(await found({ words: ['a_c'] })).toEqual(['a_cat!']);
      expect(await found({ words: ['!'] })).toEqual(['a_cat!']);
      expect(await store.feedBetween('t', 1, 2)).toEqual([
        { audience: 'gm', position: 2, body: 'a rat' },
      ]);
      expect([
        await store.positionOf('t', ['ana'], '100% cat'),
        await store.positionOf('t', ['ana'], 'a rat'),
      ]).toEqual([3, null]);
    });

    test('entries can be picked by what their JSON holds, where no text passes for a field', async () => {
      const { store } = await empty();
      const bodies = [
        { line: '{"mark":1}' },
        { mark: 1 },
        { line: 'mark' },
        { line: '5%' },
        { line: '55' },
      ];
      const feed = bodies.map((body, at) => ({ audience: 'gm', id: `e${at}`, body, words: '' }));
      await store.append('t', 0, [commit('a', { feed })]);
      const { rows } = await store.feedPage('t', ['gm'], { limit: 9, holding: ['"mark":', '5%'] });
      expect(rows.map(({ body }) => body)).toEqual([{ mark: 1 }, { line: '5%' }]);
    });

    test('deleting a table takes all of it, and nothing of another', async () => {
      const { store } = await empty();
      for (const [at, table] of ['t', 'u'].entries()) {
        await store.append(table, 0, [commit('a', { at, feed: entries('party', 'x') })]);
        await store.saveFiles(table, [{ name: 'f', bytes: Uint8Array.of(1) }]);
        await store.saveSnapshot(table, { head: 1, format: 1, state: {} });
        await store.saveSummaries(table, { head: 1, format: 1, list: [0] });
      }
      await store.deleteTable('t');
      const left = async (table: string) => [
        await store.headAt(table, 5),
        await store.fileNames(table),
        (await store.feedBetween(table, 0, 9)).length,
        (await store.snapshot(table, 1))?.head,
        (await store.summariesAfter(table, 1, 0))[0]?.head,
      ];
      expect([await store.tableIds(), await left('t'), await left('u')]).toEqual([
        ['u'],
        [0, [], 0, undefined, undefined],
        [1, ['f'], 1, 1, 1],
      ]);
    });

    test("pages back through one audience's entries", async () => {
      const page = await chatted();
      expect(await page(1)).toEqual({ entries: ['w'], more: true });
      expect(await page(2, 'w')).toEqual({ entries: ['y', 'x'], more: true });
      expect(await page(2, 'y')).toEqual({ entries: ['z'], more: false });
      expect(await page(4)).toEqual({ entries: ['z', 'y', 'x', 'w'], more: false });
    });

    test("another audience's or table's entry is as unknown as any", async () => {
      const page = await chatted();
      for (const before of ['secret', 'elsewhere', 'nothing']) {
        expect(await page(9, before)).toEqual({ entries: [], more: false });
      }
    });
  });

  cachesContract(empty);

  test('a setting keeps its latest value', async () => {
    const { store } = await empty();
    expect(await store.setting('open')).toBeNull();
    await store.saveSetting('open', 'no');
    await store.saveSetting('open', 'yes');
    expect(await store.setting('open')).toBe('yes');
  });

  test('an upload keeps its bytes, and belongs to one table', async () => {
    const { store } = await open(await fresh());
    const bytes = Uint8Array.of(0, 255, 49, 0);
    await store.saveFiles('t', [{ name: 'a', bytes }]);
    await store.saveFiles('t', [
      { name: 'a', bytes },
      { name: 'b', bytes: Uint8Array.of(49) },
    ]);
    expect([...(await store.file('t', 'a'))!, ...(await store.file('t', 'b'))!]).toEqual([
      0, 255, 49, 0, 49,
    ]);
    expect(await store.file('other', 'a')).toBeNull();
  });

  describe('staging', () => {
    const bytes = Uint8Array.of(1);

    test('a table is listed only when whole, and is no leftover while it is being stored', async () => {
      const { store } = await empty();
      await store.stageTable('t', async () => {
        await store.append('t', 0, [commit('a')]);
        await store.clearLeftovers();
        expect(await store.tableIds()).toEqual([]);
      });
      expect([await store.tableIds(), await commandIds(store, 't')]).toEqual([['t'], ['a']]);
    });

    test('a table that is there cannot be staged again, and stays', async () => {
      const { store } = await empty();
      await store.append('t', 0, [commit('a')]);
      await expect(store.stageTable('t', async () => undefined)).rejects.toThrow('stored already');
      await store.clearLeftovers();
      expect(await store.tableIds()).toEqual(['t']);
    });

    test('a table that fails leaves nothing', async () => {
      const { store } = await empty();
      const staged = store.stageTable('t', async () => {
        await store.append('t', 0, [commit('a')]);
        await store.saveFiles('t', [{ name: 'faces/x', bytes }]);
        throw new Error('cut short');
      });
      await expect(staged).rejects.toThrow('cut short');
      expect([await commandIds(store, 't'), await store.fileNames('t')]).toEqual([[], []]);
    });

    test('an upload that fails goes, unless the log mentions it', async () => {
      const { store } = await empty();
      await store.append('t', 0, [commit('a', { events: [{ picture: 'cave' }] })]);
      for (const name of ['pictures/cave', 'pictures/tower']) {
        const staged = store.stageUpload('t', name, async () => {
          await store.saveFiles('t', [{ name: `${name}/0`, bytes }]);
          throw new Error('refused');
        });
        await expect(staged).rejects.toThrow('refused');
      }
      expect(await store.fileNames('t')).toEqual(['pictures/cave/0']);
    });

    test('files that fail go, but for those that were there or have been mentioned since', async () => {
      const { store } = await empty();
      const [old, used, lost] = ['a', 'b', 'c'].map((letter) => `texts/${letter.repeat(16)}`);
      await store.append('t', 0, [commit('a', { files: [{ name: old, bytes }] })]);
      const staged = store.stageFiles('t', [old, used, lost], async (lacking) => {
        expect([...lacking]).toEqual([used, lost]);
        await store.saveFiles(
          't',
          [used, lost].map((name) => ({ name, bytes })),
        );
        await store.append('t', 1, [commit('b', { events: [{ revision: 'b'.repeat(16) }] })]);
        throw new Error('refused');
      });
      await expect(staged).rejects.toThrow('refused');
      expect(await store.fileNames('t')).toEqual([old, used]);
    });
  });

  test('closing finishes the writes under way and refuses later ones', async () => {
    const location = await fresh();
    const first = await openStore(location);
    const writes = [first.append('t', 0, [commit('a')]), first.saveSetting('open', 'yes')];
    await first.close();
    await Promise.all(writes);
    await expect(first.append('t', 1, [commit('b')])).rejects.toThrow('The store is closed.');

    const { store } = await open(location);
    expect(await commandIds(store, 't')).toEqual(['a']);
    expect(await store.setting('open')).toBe('yes');
  });

  test('a database from a newer version is refused', async () => {
    const location = await fresh();
    const { db } = await open(location);
    await sql`insert into migrations values ('999-future', '2999-01-01T00:00:00Z')`.execute(db);
    await expect(openStore(location)).rejects.toThrow('newer version of Dodeca');
  });
}
