import type { Locator } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import {
  button,
  choose,
  enter,
  log,
  openSheet,
  openTable,
  region,
  say,
  show,
  tableMenu,
} from './fixtures/table.ts';

/** Short enough for the shortest field. */
const markup = (tag: string) => `<img src=x><u>${tag}</u>`;

test('markup typed into text fields shows as text', async ({ server, newBrowser }) => {
  const { gm, join, watch, place } = await openTable(server, newBrowser);
  const ana = await join(markup('ana'), 'Wren');
  const spectator = await watch();
  const dialog = gm.getByRole('dialog');

  async function shown(where: Locator, tag: string) {
    await expect(where).toContainText(markup(tag));
    for (const page of [gm, ana, spectator])
      await expect(page.locator('img[src="x"], u')).toHaveCount(0);
  }

  await say(ana, markup('chat'));
  await say(ana, `/me ${markup('emote')}`);
  await say(ana, `/r 1d6 # ${markup('roll')}`);
  for (const tag of ['ana', 'chat', 'emote', 'roll']) await shown(log(spectator), tag);
  await button(ana, 'Dice tray').click();
  await ana.getByLabel('Formula').fill('1d4');
  await button(ana, /^Save$/).click();
  await enter(ana.getByLabel('Name of the roll'), markup('saved'));
  await shown(ana.getByRole('list', { name: 'Saved rolls' }), 'saved');
  await button(ana, 'Search the log').click();
  await ana.getByRole('searchbox').fill('<u>chat');
  await shown(region(ana, 'Found'), 'chat');

  await show(spectator, 'Chat');
  await spectator.getByLabel('Your name').fill(markup('fan'));
  await enter(spectator.getByLabel('Say something'), markup('cheer'));
  for (const tag of ['fan', 'cheer']) await shown(spectator.getByRole('log'), tag);
  await show(spectator, 'Log');

  await show(gm, 'Journal');
  await button(gm, 'New page').click();
  await dialog.getByLabel('Title').fill(markup('title'));
  await dialog
    .getByLabel('Text')
    .fill(
      `${markup('block')}\n\nA ${markup('inline')} [a](javascript:alert(1)) ![b](http://localhost/b.png)`,
    );
  await button(dialog, /^Save$/).click();
  await button(dialog, 'Show to everyone').click();
  for (const tag of ['title', 'block', 'inline']) await shown(dialog, tag);
  await expect(dialog.locator('a, img')).toHaveCount(0);
  await gm.keyboard.press('Escape');

  await tableMenu(gm, 'Save and export');
  await enter(dialog.getByLabel('Name of the table'), markup('table'));
  await shown(region(spectator, 'Between fights'), 'table');
  await gm.keyboard.press('Escape');

  await button(gm, /^Loot$/).click();
  await enter(dialog.getByLabel('Name of a new pile'), markup('pile'));
  await button(gm, 'Show the party').click();
  await shown(log(spectator), 'pile');
  await gm.keyboard.press('Escape');

  await place('Goblin', 1);
  await show(gm, 'Monsters');
  await choose(gm, /^(More|Options) for Goblin/, 'alias');
  await enter(dialog.getByLabel('Alias', { exact: true }), markup('alias'));
  const sheet = await openSheet(gm, 'Party', 'Wren');
  await button(sheet, /^Modifier/).click();
  await enter(sheet.getByLabel('Reason'), markup('why'));
  await button(sheet, 'Long Bow').last().click();
  await enter(sheet.getByLabel('Rename Long Bow'), markup('item'));
  await button(sheet, /^Rename$/).click();
  await enter(gm.getByLabel('Name', { exact: true }).first(), markup('hero'));
  for (const tag of ['why', 'item', 'hero']) await shown(log(spectator), tag);
  await show(spectator, 'Party');
  await shown(spectator.getByRole('tabpanel'), 'alias');

  await show(gm, 'People');
  await shown(region(gm, 'People'), 'ana');
  await tableMenu(gm, 'Timeline');
  await shown(gm.getByRole('list', { name: 'Timeline' }), 'chat');
  await gm.goto(server.url);
  await shown(gm.getByRole('list', { name: 'Players' }), 'ana');
});
