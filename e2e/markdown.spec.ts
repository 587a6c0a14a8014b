import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzip } from '../apps/server/src/testing/zips.ts';
import { expect, test } from './fixtures/index.ts';
import { button, openTable, show } from './fixtures/table.ts';

const VAULT = {
  'Town/Café.md': '---\r\ntags: [inn]\r\n---\r\nPast the [[Mill]] and the [[Lost Well]].\r\n',
  'Town/Mill.md': 'It turns.',
  '.obsidian/plugins/notes.md': 'Settings',
};

async function choose(page: Page, item: string) {
  await button(page, 'Journal menu').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a folder is picked, then dropped again with a change, and comes back as a zip', async ({
  server,
  newBrowser,
}, info) => {
  const folder = info.outputPath('Campaign');
  for (const [path, text] of Object.entries(VAULT)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { gm } = await openTable(server, newBrowser);
  const report = gm.getByRole('region', { name: 'Report' });
  await show(gm, 'Journal');
  await choose(gm, 'Import Markdown');
  await gm.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(report).toContainText('Campaign is in your journal. 2 new pages.');
  await expect(report).toContainText('1 link leads to no page or picture of this folder');

  const cut = { name: 'cut.zip', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04') };
  await gm.getByLabel('Choose a zip or pages').setInputFiles(cut);
  await expect(report).toContainText(
    'cut.zip was not imported. The zip is damaged: it is cut short',
  );
  await button(report, 'Done').click();

  writeFileSync(join(folder, 'Town/Mill.md'), 'It has burnt.');
  const devtools = await gm.context().newCDPSession(gm);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  await expect(report).toContainText('1 updated page and 1 unchanged page.');
  await button(report, 'Done').click();

  await choose(gm, 'Export as Markdown');
  const [download] = await Promise.all([
    gm.waitForEvent('download'),
    button(gm, 'Download').click(),
  ]);
  const files = Object.entries(await unzip(readFileSync(await download.path())));
  expect(files.map(([path, bytes]) => [path.replace(/^.*?\//, ''), String(bytes)])).toEqual([
    ['Town/Café.md', VAULT['Town/Café.md']],
    ['Town/Mill.md', 'It has burnt.'],
  ]);
});
