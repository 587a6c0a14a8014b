import { LIMITS } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { bodyOf, gathering } from '../testing/host.ts';

async function journal(pages: Record<string, string>) {
  const all = await gathering();
  const { host, gm } = all;
  const ids = Object.fromEntries(Object.keys(pages).map((title, index) => [title, `p${index}`]));
  const write = (title: string, text: string, by = gm) =>
    by.must({ type: 'write-handout', handout: (ids[title] ??= title.toLowerCase()), title, text });
  await Promise.all(Object.entries(pages).map(([title, text]) => write(title, text)));
  const ask = async (q: string, { pass } = gm) =>
    bodyOf(await host.api.journal(pass, 'journal/search', { q }));
  return {
    ...all,
    ids,
    write,
    ask,
    found: async (q: string, reader = gm) =>
      (await ask(q, reader)).hits.map(({ page }) => Object.keys(ids).find((t) => ids[t] === page)),
    marked: async (q: string) =>
      (await ask(q)).hits.flatMap(({ excerpt, marks }) => marks.map((at) => excerpt.slice(...at))),
  };
}

test('titles come first, then aliases and tags, then text; case, accents and endings are forgiven', async () => {
  const { found, marked, ask } = await journal({
    Road: `${'Dust and stones. '.repeat(300)}It ends at the **Mühle**, by Große Straße. ${'More. '.repeat(50)}`,
    Baker: '---\naliases:\n  - "Mu\u0308hlenwirt"\ntags: [#npc\n---\nBakes.',
    'Die alte Mühle': '',
    Mühle: 'It turns.',
    Kyoto: '古い寺に竜が住む。',
    Elsewhere: 'Treadmühle',
  });
  expect(await found('MUHL')).toEqual(['Mühle', 'Die alte Mühle', 'Baker', 'Road']);
  expect(await found('npc bak')).toEqual(['Baker']);
  expect(await marked('strasse muhle')).toEqual(['Mühle', 'Straße']);
  expect((await ask('strasse')).hits[0].excerpt).toMatch(/^….* Mühle, by Große Straße\. More.*…$/);
  expect([await marked('竜が住'), await marked('寺'), await found('竜寺')]).toEqual([
    ['竜が住'],
    ['寺'],
    [],
  ]);
  expect([await found(''), await found('(*')]).toEqual([[], []]);
});

test('each reader finds only the words that they are sent, as those change', async () => {
  const { gm, ana, ben, spectator, ids, write, found } = await journal({
    Notice: '---\ntags: [bait]\n---\nAsk [[Murderer|the miller]]. %%poison%%\n\n> [!gm] dagger',
    Murderer: 'The miller',
  });
  await write('Will', 'Gold for Ben %%poison%%', ana);
  await gm.must({ type: 'show-handout', handout: ids.Notice, to: [ana.seat.id] });
  expect([await found('miller', ana), await found('miller', ben)]).toEqual([['Notice'], []]);
  for (const secret of ['bait', 'murderer', 'dagger']) expect(await found(secret, ana)).toEqual([]);
  expect([await found('poison'), await found('poison', ana)]).toEqual([['Notice'], ['Will']]);

  await ana.must({ type: 'show-handout', handout: 'will', to: 'everyone' });
  expect([await found('poison'), await found('poison', ben)]).toEqual([['Will', 'Notice'], []]);
  expect([await found('gold', ana), await found('gold', spectator)]).toEqual([['Will'], ['Will']]);
  expect(await found('poison', { pass: { ...gm.pass, as: ben.seat.id } })).toEqual([]);

  await write('Notice', 'Ask the baker.');
  await gm.must({ type: 'remove-handout', handout: ids.Murderer });
  expect([await found('miller'), await found('baker', ana)]).toEqual([[], ['Notice']]);
});

test('it says when there are more, but not for pages that are kept from the reader', async () => {
  const titles = Array.from({ length: LIMITS.journalHits + 1 }, (_, index) => `Room ${index}`);
  const { gm, ana, ben, ids, ask } = await journal(Object.fromEntries(titles.map((t) => [t, ''])));
  await Promise.all(
    Object.values(ids).map((handout) =>
      gm.must({ type: 'show-handout', handout, to: [ana.seat.id] }),
    ),
  );
  const { hits, more } = await ask('room', ana);
  expect([hits.length, more]).toEqual([LIMITS.journalHits, true]);
  expect(await ask('room', ben)).toEqual({ hits: [], more: false });
});

test('a co-GM finds the pages that they wrote as a player, and no other GM does', async () => {
  const { gm, ana, write, found } = await journal({ Plot: 'A heist' });
  await write('Diary', 'My heist', ana);
  await gm.must({ type: 'set-role', seat: ana.seat.id, role: 'gm' });
  expect([await found('heist'), await found('heist', ana)]).toEqual([['Plot'], ['Plot', 'Diary']]);
});
