import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { button, keepOffers, tableMenu } from './fixtures/table.ts';

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Packs' });
const tick = (page: Page, list: string, name: string) =>
  dialogOf(page).getByRole('list', { name: list }).getByRole('checkbox', { name, exact: true });

test('a GM packs part of an adventure, and a table of other rules takes it after a restart', async ({
  server,
  newBrowser,
}) => {
  const gm = await (await newTable(server, 'X-Dice')).seatGm(await newBrowser());
  const dialog = dialogOf(gm);
  const preview = async () => {
    await tableMenu(gm, 'Packs');
    await button(dialog, /Drowned Well/).click();
  };
  await keepOffers(gm);
  await preview();
  await button(dialog, 'Take it all').dblclick();
  await expect(gm.getByText(/^The pack .* is taken\.$/)).toBeVisible();

  await preview();
  await expect(dialog).toContainText('has taken this pack before');
  await expect(dialog.getByRole('status')).toHaveText('Nothing is ticked.');
  await tick(gm, 'In the pack', 'Well Warden').click();
  await expect(dialog).toContainText('it comes as “Well Warden (2)”');

  await button(dialog, 'Make a pack').click();
  await dialog.getByLabel('Name of the pack').fill('Under the hill');
  await dialog.getByLabel('Find something to pack').fill('drowned');
  await tick(gm, 'Things to pack', 'The Drowned Well').click();
  await tick(gm, 'Comes along', 'Well Warden').waitFor();
  await tick(gm, 'Comes along', 'The wet ledger').click();
  await expect(dialog).toContainText('Left out, so “3. The Warden’s Office” will be without it');
  const download = gm.waitForEvent('download');
  await button(dialog, 'Save the pack').click();
  const name = (await download).suggestedFilename();
  const buffer = await readFile(await (await download).path());
  expect(name).toMatch(/^under.the.hill\.dodecapack$/i);

  const second = await newTable(server);
  const scenes = () =>
    second.asGm(({ seen }) => Object.values(seen.seat!.gm!.scenes).map(({ name }) => name));
  await gm.setViewportSize({ width: 390, height: 844 });
  await second.seatGm(gm);
  await keepOffers(gm);
  await tableMenu(gm, 'Packs');
  const choose = (bytes: Buffer) =>
    dialog
      .getByLabel('Choose a pack')
      .setInputFiles({ name, mimeType: 'application/zip', buffer: bytes });
  await choose(buffer.subarray(0, -50));
  await expect(dialog.getByRole('alert')).toContainText('cut short');
  await choose(buffer);
  await expect(dialog).toContainText('It was made for X-Dice');
  await expect(dialog).toContainText(/until you give them numbers: .*Well Warden/);

  await expect(dialog.getByRole('status')).toContainText('1 scene, 4 pages.');

  await server.stop();
  await server.start();
  await button(dialog, 'Take it all').click();
  await expect(dialog).toBeHidden();
  expect(await scenes()).toContain('The Drowned Well');
  await gm
    .getByText('The pack Under the hill is taken.')
    .locator('..')
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect.poll(scenes).toEqual(['The Pillared Hall']);
});
