import { describe, expect, test } from 'vitest';
import { sqlStore } from '../sql-store.ts';
import type { Store } from '../store.ts';
import { commit, type open } from './fixtures.ts';

/** Each commit's events take 10 bytes. */
const logOf = (length: number) =>
  Array.from({ length }, (_, index) => commit(`c${index}`, { events: ['123456'] }));

async function* rewritten(head: number, failAt?: number) {
  for (let position = 1; position <= head; position++) {
    if (position === failAt) throw new Error('It does not add up.');
    yield { format: 2, rulesFormat: 3, events: [position] };
  }
}

const formatsIn = async (store: Store) => [
  ...new Set((await store.commitsAfter('t', 0)).map(({ format }) => format)),
];

/** What is derived from a table's log, and the log's rewriting. */
export function cachesContract(empty: () => ReturnType<typeof open>) {
  test('snapshots are thinned out by their size, and the latest of a format that can be read is given', async () => {
    const { store, db } = await empty();
    await store.append('t', 0, logOf(30));
    for (let head = 5; head <= 25; head += 5)
      expect(await store.saveSnapshot('t', { head, format: 1, state: { head } })).toBe(10 * head);
    const heads = (...upTo: number[]) =>
      Promise.all(upTo.map(async (each) => (await store.snapshot('t', 1, each))?.head));
    expect(await heads(9, 15, 20, 30)).toEqual([undefined, 10, 20, 25]);
    expect(await store.snapshot('t', 2)).toBeNull();

    await db
      .updateTable('snapshots')
      .set({ state: Buffer.of(1) })
      .where('head', '=', 25)
      .execute();
    expect(await store.snapshot('t', 1)).toEqual({
      head: 20,
      format: 1,
      state: { head: 20 },
      logBytes: 200,
    });
  });

  test('summaries are read on from a position, past those that cannot be', async () => {
    const { store, db } = await empty();
    for (const head of [2, 4, 6]) await store.saveSummaries('t', { head, format: 1, list: [head] });
    await db
      .updateTable('summaries')
      .set({ body: Buffer.of(1) })
      .where('head', '=', 4)
      .execute();
    const after = async (head: number, format = 1) =>
      (await store.summariesAfter('t', format, head)).flatMap(({ list }) => list);
    expect([await after(1), await after(2), await after(6), await after(0, 2)]).toEqual([
      [2, 6],
      [6],
      [],
      [],
    ]);
  });

  describe('rewriting a log', () => {
    async function stored() {
      const opened = await empty();
      await opened.store.append('t', 0, logOf(250));
      await opened.store.append('other', 0, logOf(1));
      await opened.store.saveSnapshot('t', { head: 1, format: 1, state: {} });
      return opened;
    }

    test('changes its events alone, once for those who ask together, and drops its caches', async () => {
      const { store } = await stored();
      const [before, other] = [
        await store.commitsAfter('t', 0),
        await store.commitsAfter('other', 0),
      ];
      let runs = 0;
      const rewrite = () =>
        store.rewriteLog('t', async (head) =>
          (await formatsIn(store)).includes(1) && ++runs ? rewritten(head) : null,
        );
      await Promise.all([rewrite(), rewrite()]);
      expect(await store.commitsAfter('t', 0)).toEqual(
        before.map((each, index) => ({ ...each, format: 2, rulesFormat: 3, events: [index + 1] })),
      );
      expect([runs, await store.snapshot('t', 1), await store.commitsAfter('other', 0)]).toEqual([
        1,
        null,
        other,
      ]);
    });

    test('leaves it as it was if the last commit fails, and can be tried again', async () => {
      const { store } = await stored();
      const before = await store.commitsAfter('t', 0);
      await expect(store.rewriteLog('t', async (head) => rewritten(head, head))).rejects.toThrow(
        'does not add up',
      );
      expect(await store.commitsAfter('t', 0)).toEqual(before);
      await store.rewriteLog('t', async (head) => rewritten(head));
      expect(await formatsIn(store)).toEqual([2]);
    });

    test('is finished by the next to ask, if it stops once commits have begun to change', async () => {
      const { store, connection } = await stored();
      const stopping = new AbortController();
      const stopper = sqlStore({
        ...connection,
        async transact(work, waitMs) {
          const result = await connection.transact(work, waitMs);
          if ((await formatsIn(store)).includes(2)) stopping.abort();
          return result;
        },
      });
      await expect(
        stopper.rewriteLog('t', async (head) => rewritten(head), stopping.signal),
      ).rejects.toThrow('aborted');
      expect(await formatsIn(store)).toEqual([2, 1]);
      await store.rewriteLog('t', () => Promise.reject(new Error('The old log is gone.')));
      expect((await store.commitsAfter('t', 0)).flatMap(({ events }) => events)).toEqual(
        Array.from({ length: 250 }, (_, index) => index + 1),
      );
    });
  });
}
