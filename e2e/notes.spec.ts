import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { clickAt, pickTool } from './fixtures/map.ts';
import { cue, story } from './fixtures/story.ts';
import { button, keepOffers, openTable, show, token } from './fixtures/table.ts';

const dialog = (page: Page) => page.getByRole('dialog');
const text = (page: Page) => dialog(page).getByRole('textbox', { name: 'Text' });
const listed = (page: Page, name: string | RegExp) => button(page.getByRole('tabpanel'), name);

async function begin(page: Page, title: string, words: string) {
  await show(page, 'Journal');
  await button(page, 'New page').click();
  await dialog(page).getByLabel('Title').fill(title);
  await text(page).fill(words);
}

async function save(page: Page) {
  await button(dialog(page), /^Save$/).click();
  await expect(text(page)).toBeHidden();
}

test('two tabs write notes, and every word survives', async ({ server, newBrowser }) => {
  const { gm } = await openTable(server, newBrowser);
  const other = await gm.context().newPage();
  await other.goto(gm.url());

  await begin(gm, 'Plot', 'One');
  await begin(other, 'Cast', 'Marl');
  for (const page of [gm, other]) await save(page);
  await other.keyboard.press('Escape');
  await expect(listed(other, /^(Plot|Cast)/)).toHaveCount(2);

  await listed(other, /^Plot/).click();
  for (const page of [gm, other]) await button(dialog(page), 'Edit').click();
  await expect(text(other)).toHaveText('One');
  await text(gm).fill('Zero\n\nOne');
  await text(other).fill('One\n\nTwo');
  for (const page of [gm, other]) await save(page);
  for (const page of [gm, other]) await expect(dialog(page)).toContainText(/Zero\s*One\s*Two/);
});

test('drafts of notes are listed, and block nothing', async ({ server, newBrowser }) => {
  const { gm, join } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg');

  await begin(gm, 'A letter', 'Come at dusk');
  await gm.reload();
  await show(gm, 'Journal');
  await listed(gm, 'Draft: A letter').click();
  await save(gm);
  await button(gm, 'Show to everyone').click();
  await show(ana, 'Journal');
  await listed(ana, /^A letter/).click();
  await expect(dialog(ana)).toContainText('Come at dusk');

  await button(dialog(gm), 'Edit').click();
  await text(gm).fill('Come at dawn');
  await gm.keyboard.press('Escape');
  await listed(gm, /^A letter/).click();
  await expect(dialog(gm)).toContainText('in the replay too');
  await button(gm, 'Take back').click();
  await expect(dialog(ana)).toBeHidden();
  await expect(text(gm)).toHaveText('Come at dawn');

  await keepOffers(ana);
  await button(gm, 'Show to everyone').click();
  await button(gm, 'Take back').click();
  await expect(button(gm, 'Take back')).toBeHidden();
  await expect(listed(ana, /^A letter/)).toBeHidden();
  await button(ana, /^Open$/).click();
  await expect(ana.getByText('That has been taken back or deleted.')).toBeVisible();

  await test.step('one that version 0.1 kept can be saved', async () => {
    await ana.evaluate(() => {
      const seat = Object.keys(localStorage).find((entry) => entry.includes('seat:'))!;
      const drafts = { old: { title: 'Debts', text: 'Marl, 3 gp' } };
      localStorage.setItem(seat.replace('seat:', 'notes:'), JSON.stringify(drafts));
    });
    await ana.reload();
    await show(ana, 'Journal');
    await listed(ana, 'Draft: Debts').click();
    await save(ana);
    await expect(dialog(ana)).toContainText('Marl, 3 gp');
    await ana.keyboard.press('Escape');
    await expect(listed(ana, /^Draft/)).toHaveCount(0);
  });
});

test('the GM points at the monster that a button means', async ({ server, newBrowser }) => {
  const { gm, place } = await openTable(server, newBrowser);
  await place('Goblin', 2);
  await place('Rat', 30);
  await pickTool(gm, 'Build', 'GM note');
  await clickAt(gm, [9.5, 7.5]);
  await text(gm).fill('# 1. Hall\n[Snik](leave)');
  await save(gm);
  await pickTool(gm, 'Select and move');
  await button(gm, 'Note: 1. Hall').click();
  await expect(story(gm)).toContainText('No monster called “Snik” is in this room.');

  await cue(gm, 'Point at the monsters');
  await expect(gm.getByRole('option', { name: /^(Goblin|Rat) \d/ })).toHaveCount(32);
  const [x, y] = (await token(gm, 'Goblin 2').getAttribute('data-cell'))!.split(',').map(Number);
  await clickAt(gm, [x! + 0.5, y! + 0.5]);
  await button(gm.getByRole('toolbar', { name: 'Pointing' }), 'Done').click();
  await cue(gm, 'Snik leaves');
  await expect(button(story(gm), /^Done: ?Snik leaves/)).toBeVisible();
  await expect(gm.locator('[data-token^="Goblin"]')).toHaveAttribute('data-token', 'Goblin 1');
});
