import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { zip } from '../apps/server/src/testing/zips.ts';
import { consoleErrors, expect, test } from './fixtures/index.ts';
import { clickAt, dragOver, overhear, pickTool } from './fixtures/map.ts';
import { newTable } from './fixtures/seating.ts';
import { button, choose, enter, log, openSheet, show, tableMenu, token } from './fixtures/table.ts';

const VAULT = {
  'Eel Weir/Places/Weirside.md': [
    '---\ntags: [village]\n---',
    'Six houses and a smell of tar. ![[crest.png|40]]',
    '%%The eels are fed on [[The Smokehouse Cellar|travellers]].%%',
    '[Nan’s Nets](shop) Beyond it lies [[the towpath]].',
  ].join('\n\n'),
  'Eel Weir/Places/The Smokehouse Cellar.md': '> Hooks, and something on them.',
  'Eel Weir/Tables/The towpath.md': '| dice: 1d4 | Met |\n|-|-|\n| 1–4 | 2 goblins with 1d6 gp |',
  'Eel Weir/.obsidian/app.json': '{}',
};

const dialog = (page: Page) => page.getByRole('dialog').last();
const text = (page: Page) => dialog(page).getByRole('textbox', { name: 'Text' });
const panel = (page: Page) => page.getByRole('tabpanel');

async function read(page: Page, query: string, title: string) {
  await show(page, 'Journal');
  await page.getByLabel('Search the journal').fill(query);
  await button(page.getByRole('list', { name: 'Found pages' }), new RegExp(`^${title}`)).click();
}

async function newScene(gm: Page, kind: string, name: string) {
  await show(gm, 'Scenes');
  await panel(gm).getByRole('button', { name: kind, exact: true }).click();
  await expect(gm.getByRole('toolbar', { name: 'Building' })).toBeVisible();
  await enter(panel(gm).getByLabel('Name', { exact: true }), name);
  await expect(button(gm, `Scene: ${name}`)).toBeVisible();
}

async function pin(gm: Page, at: [number, number]) {
  await choose(gm, 'Page menu', 'Pin to');
  await dialog(gm).getByText('A spot on the map').click();
  await expect(gm.getByRole('toolbar', { name: 'Choosing a spot' })).toBeVisible();
  await clickAt(gm, at);
}

test('a campaign is prepared from an empty table, played, and carried to another', async ({
  server,
  newBrowser,
}) => {
  test.slow();
  const { seatGm, seatPlayer } = await newTable(server);
  const [gm, ana, ben] = [
    await newBrowser('laptop'),
    await newBrowser('phone'),
    await newBrowser(),
  ];
  const [errors, heard] = [consoleErrors(gm, ana, ben), overhear(ben)];
  await seatGm(gm);

  await test.step('the GM imports a vault', async () => {
    const crest = sharp({ create: { width: 80, height: 80, channels: 3, background: 'teal' } });
    const buffer = await zip({ ...VAULT, 'Eel Weir/art/crest.png': await crest.png().toBuffer() });
    await show(gm, 'Journal');
    await choose(gm, 'Journal menu', 'Import Markdown');
    await gm
      .getByLabel('Choose a zip or pages')
      .setInputFiles({ name: 'Eel Weir.zip', mimeType: 'application/zip', buffer });
    await expect(dialog(gm)).toContainText('3 new pages');
    await button(dialog(gm), 'Done').click();
  });

  await test.step('a level is drawn, and a page pinned in it', async () => {
    await newScene(gm, 'Dungeon', 'The Cellar');
    await dragOver(gm, [10.5, 10.5], [18.5, 16.5]);
    await pickTool(gm, 'Select and move');
    await show(gm, 'Monsters');
    await button(gm, /^Place Ghoul$/).click();
    await read(gm, 'hooks', 'The Smokehouse Cellar');
    await pin(gm, [12.5, 12.5]);
    await expect(button(gm, 'Note: The Smokehouse Cellar')).toBeAttached();
    await gm.keyboard.press('Escape');
  });

  await test.step('a town is painted, with a shopkeeper and stairs down', async () => {
    await newScene(gm, 'Outdoors', 'The Weir');
    await pickTool(gm, 'Road');
    await dragOver(gm, [6, 14], [24, 13]);
    await pickTool(gm, 'House');
    await dragOver(gm, [16.5, 8.5], [19.5, 10.5]);
    await pickTool(gm, 'Stairs and exits', 'Stairs');
    await clickAt(gm, [15.5, 10.5]);
    await gm.getByLabel('Leads to').selectOption({ label: 'To The Cellar' });
    await expect(button(gm, 'Scene: The Cellar')).toBeVisible();
    await clickAt(gm, [11.5, 15.5]);
    await expect(gm.getByRole('img', { name: 'Stairs to The Weir' })).toBeAttached();
    await pickTool(gm, 'Select and move');
    await show(gm, 'Scenes');
    await button(panel(gm), /^The Weir/).click();
    await button(gm, 'Bring the party here').first().click();

    await show(gm, 'Monsters');
    await button(gm, 'Add a person').click();
    await dialog(gm).getByLabel('Name').fill('Nan');
    await button(dialog(gm), 'Place').click();
    await button(await openSheet(gm, 'Monsters', 'Nan'), 'Give a shop').click();
    await dialog(gm).getByLabel('Name').fill('Nan’s Nets');
    await button(dialog(gm), 'Make the shop').click();
    await expect(dialog(gm)).toContainText('Kept by Nan');
    await gm.keyboard.press('Escape');
  });

  await test.step('players come, read what is shown, and meet what a table brings', async () => {
    await Promise.all([seatPlayer(ana, 'Ana', 'Brogg'), seatPlayer(ben, 'Ben', 'Wren')]);
    await read(gm, 'village', 'Weirside');
    await button(dialog(gm), 'Show to everyone').click();
    await read(ben, 'TAR', 'Weirside');
    await expect(dialog(ben).locator('img[src^="blob:"]')).toBeVisible();
    await expect(dialog(ben)).toContainText('Beyond it lies the towpath.');
    await expect(dialog(ben)).not.toContainText('eels');
    await ben.keyboard.press('Escape');

    await button(dialog(gm), 'Open Nan’s Nets').click();
    await expect(button(ben, 'Nan’s Nets is open')).toBeVisible();
    await dialog(gm).getByRole('link', { name: 'the towpath' }).click();
    await button(dialog(gm), /^Roll 1?d4/).click();
    await button(dialog(gm), 'Place near the party').click();
    await expect(ben.locator('[data-token^="Goblin"]')).toHaveCount(2);
    await show(ben, 'Log');
    await expect(log(ben)).toContainText(/2 goblins with \d gp/);
    await gm.keyboard.press('Escape');
  });

  await test.step('two players write on one page at once', async () => {
    await show(ana, 'Journal');
    await choose(ana, 'Journal menu', 'New page for the party');
    await ana.getByLabel('Title').fill('Annals');
    await button(ana, 'Start writing').click();
    await text(ana).pressSequentially('met');
    await read(ben, 'annals', 'Annals');
    await button(dialog(ben), /^Edit$/).click();
    await expect(text(ben)).toHaveText('met');
    await text(ben).press('Home');
    await Promise.all([ana.keyboard.type(' two goblins'), ben.keyboard.type('At the weir we ')]);
    for (const page of [ana, ben])
      await expect(text(page)).toHaveText('At the weir we met two goblins');
    expect(heard()).not.toMatch(/Smokehouse|travellers|Ghoul|The Cellar/);
  });

  await test.step('the prep goes to a second table, with nothing of the players’', async () => {
    const tick = (list: string, name: string) =>
      dialog(gm).getByRole('list', { name: list }).getByRole('checkbox', { name, exact: true });
    await tableMenu(gm, 'Packs');
    await button(dialog(gm), 'Make a pack').click();
    await dialog(gm).getByLabel('Name of the pack').fill('Eel Weir');
    for (const name of ['The Cellar', 'Weirside']) {
      await dialog(gm).getByLabel('Find something to pack').fill(name);
      await tick('Things to pack', name).click();
    }
    for (const name of ['The towpath', 'Nan’s Nets', 'The Weir'])
      await expect(tick('Comes along', name)).toBeChecked();
    const download = gm.waitForEvent('download');
    await button(dialog(gm), 'Save the pack').click();
    const buffer = await readFile(await (await download).path());

    await (await newTable(server)).seatGm(gm);
    await tableMenu(gm, 'Packs');
    await dialog(gm)
      .getByLabel('Choose a pack')
      .setInputFiles({ name: 'eel-weir.dodecapack', mimeType: 'application/zip', buffer });
    await expect(tick('In the pack', 'Weirside')).toBeChecked();
    await expect(dialog(gm)).not.toContainText('Annals');
    await button(dialog(gm), 'Take it all').click();

    await show(gm, 'Scenes');
    await button(panel(gm), /^The Weir/).click();
    await expect(token(gm, 'Nan')).toBeAttached();
    await expect(token(gm, 'Brogg')).toHaveCount(0);
    await button(panel(gm), /^The Cellar/).click();
    await expect(gm.getByLabel(/Stairs.* The Weir/).first()).toBeAttached();
    await expect(button(gm, 'Note: The Smokehouse Cellar')).toBeAttached();
    await read(gm, 'eels', 'Weirside');
    await expect(dialog(gm).locator('img[src^="blob:"]')).toBeVisible();
    await expect(button(dialog(gm), 'Open Nan’s Nets')).toBeEnabled();
  });

  expect(errors).toEqual([]);
});
