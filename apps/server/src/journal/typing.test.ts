import { expect, test } from 'vitest';
import { bodyOf, gathering } from '../testing/host.ts';
import { agreed, writer } from '../testing/scribes.ts';
import { pictureOf } from '../testing/uploads.ts';
import { until } from '../testing/visitor.ts';

const page = 'log';

async function partyPage() {
  const all = await gathering();
  const { host, ana, settled } = all;
  await ana.must({ type: 'make-party-page', page, title: 'Log' });
  await settled();
  const get = async ({ pass }, path = '') => {
    const body = await host.read(pass, `handouts/${page}${path}`);
    return typeof body === 'string' ? JSON.parse(body) : body;
  };
  return { ...all, get, open: (visitor, kept?) => writer(host.api, visitor, page, kept) };
}

test('two who type in one line lose nothing to a restart, a reload or a long paste', async () => {
  const { host, gm, ana, ben, spectator, open, get } = await partyPage();
  const [hers, his] = [await open(ana), await open(ben)];
  const { moments } = bodyOf(await host.api.outline(gm.pass));
  hers.type('We met a troll.');
  await agreed(hers, his);

  await host.stop();
  hers.type(' grey', 'met a');
  his.type(' hungry', 'met a');
  await until(() => ben.seen.status.is === 'offline');
  const paste = ' 🐀'.repeat(9000);
  his.type(paste);
  his.scribe.stop();
  await host.start();
  const again = await open(await host.visit(ben.pass).is('live'), his.typist.kept);
  const text = await agreed(hers, again);
  expect(text.replace(paste, '')).toMatch(/^We met a (grey hungry|hungry grey) troll\.$/);

  expect((await get(spectator)).text).toBe(text);
  await ana.must({ type: 'keep-typing', page });
  expect(bodyOf(await host.api.outline(gm.pass)).moments).toBe(moments);
  expect(host.complaints).toEqual([]);
});

test('a batch whose answer was lost counts once, though the changes since are gone', async () => {
  const { gm, ana, ben, open } = await partyPage();
  const [hers, his] = [await open(ana), await open(ben)];
  his.scribe.stop();
  his.type('One ');
  const sent = his.typist.toSend('lost', 100);
  await ben.send({ type: 'type-in-page', page, ...sent }, { id: 'lost', at: Date.now() });
  his.type('two ');
  await until(() => hers.typist.text === 'One ');
  hers.type('Zero ', '');
  await agreed(hers);
  for (const to of [[gm.seat.id, ben.seat.id], 'everyone'])
    await ana.must({ type: 'show-handout', handout: page, to });
  expect(await agreed(hers, await open(ben, his.typist.kept))).toBe('Zero One two ');
});

test('the table stores what was typed by itself, and a writer who is shut out keeps the rest', async () => {
  const { ana, ben, spectator, open, get } = await partyPage();
  const [his, { journal }] = [await open(ben), spectator.table];
  his.type('Dawn');
  await until(() => spectator.table.journal !== journal);
  his.type(' and dusk');
  await ana.must({ type: 'share-page', page, on: false });
  await until(() => his.scribe.isShutOut);
  expect((await get(ben)).text + his.typist.unsavedWords.join('')).toBe('Dawn and dusk');
});

test('only writers get the source, the changes and the carets, and only the GM the margin', async () => {
  const { host, gm, ana, ben, spectator, open, get, settled } = await partyPage();
  const eyes = await host.visit({ ...gm.pass, as: ben.seat.id }).is('live');
  await gm.must({ type: 'write-margin', page, text: 'Lies' });
  const hers = await open(ana);
  hers.type('Quill');
  ana.caret({ page, version: 1, at: 0 });
  await agreed(hers);
  await Promise.all([settled(), eyes.caughtUp()]);
  const heard = ({ frames }) => ['Quill', 'caret'].filter((word) => frames.join().includes(word));
  expect([ben, spectator, eyes].map(heard)).toEqual([['Quill', 'caret'], [], []]);
  expect([await get(spectator, '/live'), await get(eyes, '/live')]).toEqual([404, 404]);
  const margins = await Promise.all([gm, ana, ben, eyes].map((each) => get(each, '/margin')));
  expect(margins.map(({ text }) => text)).toEqual(['Lies', '', '', '']);
  const hits = async ({ pass }) =>
    bodyOf(await host.api.journal(pass, 'journal/search', { q: 'lies' })).hits.length;
  expect(await Promise.all([gm, ana, ben, eyes].map(hits))).toEqual([1, 0, 0, 0]);
});

test('a writer’s picture shows at once, and a guess at a name gets them nothing of the GM’s', async () => {
  const { host, gm, ana, ben, open, get } = await partyPage();
  await gm.must({ type: 'write-handout', handout: 'spy', title: 'Spy', text: '' });
  const { id } = bodyOf(await host.api.uploadHandoutPicture(ana.pass, await pictureOf('red')));
  const hers = await open(ana);
  hers.type(`[[Spy]] ![](picture:${id})`);
  await agreed(hers);
  expect((await host.api.download(ben.pass, `handout-pictures/${id}`)).ok).toBe(true);
  expect((await get(ben)).text).toBe(`Spy ![](picture:${id})`);
  expect((await get(gm)).text).toBe(`[Spy](page:spy) ![](picture:${id})`);
});
