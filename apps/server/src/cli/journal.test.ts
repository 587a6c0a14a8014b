import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { printed } from '../testing/command-line.ts';
import { pictureOf } from '../testing/uploads.ts';
import { type Parts, zip } from '../testing/zips.ts';
import { journalCommand } from './journal.ts';

function folderOf(parts: Parts) {
  const folder = mkdtempSync(join(tmpdir(), 'dodeca-test-'));
  const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => {
    warn.mockRestore();
    rmSync(folder, { recursive: true });
  });
  for (const [path, bytes] of Object.entries(parts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

const read = async (path: string) => JSON.parse(await printed(journalCommand(), path, '--json'));
const readZip = (bytes: Buffer) => read(join(folderOf({ 'v.zip': bytes }), 'v.zip'));

/** Changes each record of the zip's list of contents. */
function patched(bytes: Buffer, change: (record: Buffer) => void) {
  const copy = Buffer.from(bytes);
  for (let at = -1; (at = copy.indexOf('PK\x01\x02', at + 1)) >= 0;) change(copy.subarray(at));
  return copy;
}

const renamed = (bytes: Buffer, from: string, to: string) =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

test('a folder and a zip of it from a Mac give the same pages, links and pictures', async () => {
  const CAFE = 'North/Cafe\u0301.MD';
  const vault = {
    'North/Road.md': [
      '---\naliases: [Way\n---',
      '[[inn]] [[South/Inn#^a1]] [it](../South/Inn.md "Inn") [[#Below]] `[[Lost]]`',
      '| [[CAFÉ#Menu\\|eat]] | ![[map one.png|170]] | ![](https://example.com/a.png) |',
      '```dataview\n[[Lost]]\n```',
    ].join('\n'),
    'North/Inn.md': '![[Road]] ![](../art/map%20one.png) [[Gone]] [[Gone]] [[Old]] [[Latin]]',
    'South/Inn.md': '',
    [CAFE]: '![[torn.png]]',
    'Latin.md': Buffer.from('Café', 'latin1'),
    'Tome.md': 'a'.repeat(2 ** 20 + 1),
    'art/map one.png': Buffer.from(await (await pictureOf('red')).arrayBuffer()),
    'art/torn.png': 'nothing',
    'Rules.pdf': '%PDF',
    '.trash/Old.md': '',
  };
  const folder = folderOf(vault);
  symlinkSync(folder, join(folder, 'North/again'));
  const reading = await read(folder);
  expect(reading).toEqual({
    pages: [
      { path: CAFE, links: [], pictures: ['art/torn.png'] },
      { path: 'North/Inn.md', links: ['North/Road.md'], pictures: ['art/map one.png'] },
      {
        path: 'North/Road.md',
        links: ['North/Inn.md', 'South/Inn.md', CAFE],
        pictures: ['art/map one.png'],
      },
      { path: 'South/Inn.md', links: [], pictures: [] },
    ],
    warnings: [
      '1 page is over 1 MB, and was left out: Tome.md.',
      '1 page is not UTF-8 text, and was left out: Latin.md.',
      '1 picture is damaged or too large to show: art/torn.png.',
      '1 file is neither Markdown nor a picture, and was left out: Rules.pdf.',
      '4 links lead to no page or picture of this folder, such as Gone, Old, Latin.',
    ],
  });

  const wrapped = Object.entries(vault).map(([path, bytes]) => [`Vault/${path}`, bytes]);
  const litter = { '__MACOSX/Vault/._Tome.md': '', '.DS_Store': '' };
  const packed = await zip({ ...Object.fromEntries(wrapped), ...litter });
  const unflagged = patched(packed, (record) => record.writeUInt8(0, 9));
  expect(await readZip(unflagged)).toEqual(reading);
  expect(await readZip(renamed(packed, 'Vault/North/', 'Vault\\North\\'))).toEqual(reading);
});

test('a vault’s only folder is not taken for the zip’s own', async () => {
  const { pages } = await readZip(await zip({ '.obsidian/app.json': '{}', 'Lore/Sun.md': '' }));
  expect(pages[0].path).toBe('Lore/Sun.md');
});

test('a page whose bytes are spoilt in the zip is named, and stops no other', async () => {
  const packed = await zip({ 'One.md': 'first', 'Two.md': 'second' }, false);
  expect(await readZip(renamed(packed, 'first', 'worst'))).toEqual({
    pages: [{ path: 'Two.md', links: [], pictures: [] }],
    warnings: ['1 file cannot be read, and was left out: One.md.'],
  });
});

test('a bad zip is refused with the cause', async () => {
  const good = await zip({ 'aa/One.md': 'word '.repeat(1000), 'bb/Two.md': 'two' });
  const crowded = await zip({}, false, true);
  for (const at of [24, 32]) crowded.writeUInt32LE(200_001, at);
  const bad: [Buffer, RegExp][] = [
    [Buffer.alloc(0), /is empty/],
    [Buffer.from('# A page'), /neither a zip nor a folder/],
    [await zip({ 'a.txt': '' }), /holds no Markdown/],
    [good.subarray(0, -30), /cut short/],
    [renamed(good, 'aa/', '../'), /climbs out of its folder, to \.\.\/One\.md/],
    [renamed(good, 'aa/', '..\\'), /climbs out/],
    [renamed(good, 'aa/', 'C:/'), /climbs out/],
    [renamed(good, 'aa/', '/a/'), /climbs out/],
    [crowded, /more than 200,000 parts/],
    [patched(good, (record) => record.writeUInt32LE(2 ** 30, 24)), /unpacks to more than 1000 MB/],
    [
      patched(good, (record) => record.writeUInt32LE(3, 24)),
      /One\.md unpacks to more than it says/,
    ],
    [patched(good, (record) => record.writeUInt32LE(good.length, 20)), /parts overlap/],
    [patched(good, (record) => record.writeUInt8(1, 8)), /password/],
  ];
  for (const [bytes, cause] of bad) await expect(readZip(bytes)).rejects.toThrow(cause);
  await expect(read('nowhere')).rejects.toThrow('nowhere cannot be read: there is no such file.');
});
