import { cpSync } from 'node:fs';
import { openPartOf } from '@dodeca/journal';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { pictureOf } from '../testing/uploads.ts';
import { type Parts, unzip, zip } from '../testing/zips.ts';

const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());

async function journal() {
  const all = await gathering();
  const { host, gm } = all;
  const get = async (path: string, { pass } = gm) => bodyOf(await host.api.journal(pass, path));
  return {
    ...all,
    get,
    bring: async (parts: Parts, { pass } = gm) =>
      host.api.uploadMarkdown(pass, new Blob([await zip(parts)])),
    exported: async ({ pass } = gm) =>
      unzip(await bytesOf(bodyOf(await host.api.download(pass, 'markdown')))),
    idOf: async (title: string, reader = gm) =>
      Object.entries((await get('journal', reader)).pages).find(([, p]) => p.title === title)![0],
  };
}

test('a vault comes in private, and goes out byte for byte with what was written here', async () => {
  const { host, gm, ana, get, bring, exported, idOf } = await journal();
  const vault = {
    'Friday/Town/Cafe\u0301.MD': Buffer.from(
      '\uFEFF---\r\ntags: a\r\n---\r\n![[map.png|9]] [[Who?]]\r\n',
    ),
    'Friday/Empty.md': Buffer.alloc(0),
    'Friday/art/map.png': await bytesOf(await pictureOf('red', 2100)),
  };
  expect(bodyOf(await bring(vault))).toMatchObject({ added: 2, pictures: 1 });
  expect((await get('journal', ana)).pages).toEqual({});
  expect(await host.read(ana.pass, 'markdown')).toBe(404);

  const cafe = await idOf('Café');
  await gm.must({ type: 'show-handout', handout: cafe, to: 'everyone' });
  const [, shown] = /picture:(\w+)/.exec((await get(`handouts/${cafe}`, ana)).text)!;
  const small = bodyOf(await host.api.download(ana.pass, `handout-pictures/${shown}`));
  expect((await sharp(await bytesOf(small)).metadata()).width).toBe(2000);
  expect(await get('attachment?name=MAP.png&folder=Town')).toEqual({ id: shown });
  expect(await host.read(ana.pass, 'attachment?name=map.png')).toBe(404);

  const { id } = bodyOf(await host.api.uploadHandoutPicture(gm.pass, await pictureOf('blue')));
  const write = (handout: string, title: string, text: string, by = gm) =>
    by.must({ type: 'write-handout', handout, title, text, folder: 'Town' });
  await write('who', 'Who?', `![Face](picture:${id})`);
  await write('con', 'con', 'Ask [[Who?]]');
  await write('twin', 'CAFÉ', 'Another');
  await write('diary', 'Diary', 'Mine', ana);
  const files = await exported();
  expect(files).toEqual({
    ...vault,
    'Friday/Town/Who？.md': Buffer.from(`![Face](../pictures/${id}.webp)`),
    'Friday/Town/con_.md': Buffer.from('Ask [[Who？|Who?]]'),
    'Friday/Town/CAFÉ 2.md': Buffer.from('Another'),
    [`Friday/pictures/${id}.webp`]: expect.any(Buffer),
  });
  expect(await exported(ana)).toEqual({ 'Friday/Town/Diary.md': Buffer.from('Mine') });
  expect(bodyOf(await bring(files))).toMatchObject({ added: 0, updated: 0, unchanged: 5 });

  const other = await host.openTable();
  await bring(files, other);
  expect(await exported(other)).toEqual(files);
  const copy = bodyOf(await host.api.copyTable(gm.pass, host.server.hostKey));
  expect(Object.values(await exported({ pass: copy }))).toEqual(Object.values(await exported()));
});

test('an import that fails at its commit leaves no file, but for one that play has come to need', async () => {
  const { host, gm, get, bring } = await journal();
  const save = host.store.saveFiles;
  vi.spyOn(host.store, 'saveFiles').mockImplementationOnce(async (...files) => {
    await save(...files);
    await gm.must({ type: 'write-handout', handout: 'mine', title: 'Mine', text: 'Same' });
    vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('The disk is full.'));
  });
  const reply = await bring({ 'One.md': 'Same', 'Two.md': 'Other' });
  expect(reply).toMatchObject({ ok: false, status: 503 });
  expect(await host.store.fileNames(gm.pass.table)).toHaveLength(1);
  await host.restart(gm);
  expect(Object.keys((await get('journal')).pages)).toEqual(['mine']);
  expect((await get('handouts/mine')).text).toBe('Same');
});

test('after a server has stopped in the middle of an import, the next brings the rest', async () => {
  const { host, gm, get, bring, exported } = await journal();
  const vault = Object.fromEntries(
    Array.from({ length: 120 }, (_, page) => [
      `Friday/Page ${page}.md`,
      Buffer.from(`No. ${page % 90}`),
    ]),
  );
  // The copy is what a kill would leave: one commit of pages, and the rest of the texts staged.
  const [append, killed] = [host.store.append, new Host()];
  vi.spyOn(host.store, 'append').mockImplementationOnce(async (...commits) => {
    const stored = await append(...commits);
    cpSync(host.dataDir, killed.dataDir, { recursive: true });
    return stored;
  });
  await bring(vault);
  await host.stop();
  cpSync(killed.dataDir, host.dataDir, { recursive: true });
  await host.start();

  expect(Object.keys((await get('journal')).pages)).toHaveLength(50);
  expect(bodyOf(await bring(vault))).toMatchObject({ added: 70, updated: 0, unchanged: 50 });
  await host.restart();
  expect(await exported(gm)).toEqual(vault);
});

test('a table file keeps the text that a page was imported with, and is refused without it', async () => {
  const { host, gm, bring, idOf } = await journal();
  await bring({ 'Inn.md': 'Old\n\nBeer' });
  await gm.must({
    type: 'write-handout',
    handout: await idOf('Inn'),
    title: 'Inn',
    text: 'Old\n\nAle',
  });
  await bring({ 'Inn.md': 'New\n\nBeer' });
  const parts = await unzip(await bytesOf(bodyOf(await host.api.exportTable(gm.pass, null))));
  const base = Object.keys(parts).find((name) => parts[name]!.toString() === 'New\n\nBeer')!;
  const { [base]: _, ...rest } = parts;
  const manifest = JSON.parse(parts['table.json']!.toString());
  const lacking = {
    ...rest,
    'table.json': JSON.stringify({ ...manifest, files: manifest.files - 1 }),
  };
  expect(base).toMatch(/^files\/texts/);
  expect(
    await host.api.importTable(host.server.hostKey, new Blob([await zip(lacking)])),
  ).toMatchObject({
    reason: expect.stringContaining('the text of a page is missing'),
  });
});

test('the GM’s margin of a shared page is exported as a secret passage', async () => {
  const { gm, exported } = await journal();
  await gm.must({ type: 'write-handout', handout: 'log', title: 'Log Jr.', text: 'Day 1' });
  await gm.must({ type: 'share-page', page: 'log', on: true });
  await gm.must({ type: 'write-margin', page: 'log', text: 'A lie\n\nAnd another' });
  const text = String((await exported())['Friday/Log Jr..md']);
  expect([text.includes('And another'), openPartOf(text)]).toEqual([true, 'Day 1']);
});
