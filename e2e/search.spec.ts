import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { button, openTable, region, tableMenu, token, track } from './fixtures/table.ts';

const findings = (page: Page) =>
  page.getByRole('listbox', { name: 'Findings' }).getByRole('option');

async function search(page: Page, words: string) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
}

async function take(page: Page, words: string, finding: string | RegExp) {
  await search(page, words);
  await expect(findings(page).first()).toContainText(finding);
  await page.keyboard.press('Enter');
  await expect(findings(page)).toHaveCount(0);
}

test('Ctrl+K finds commands, creatures, scenes and rules, and for a player no secret', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', 'Wren', await newBrowser('phone'));

  await test.step('a hidden monster is found by the GM alone', async () => {
    await take(gm, 'place ghoul', 'Place Ghoul');
    await expect(token(gm, 'Ghoul')).toBeAttached();
    await tableMenu(ana, 'Search');
    await ana.getByRole('combobox').fill('wren');
    await expect(findings(ana).first()).toContainText('Party');
    for (const secret of ['ghoul', 'start a fight']) {
      await ana.getByRole('combobox').fill(secret);
      await expect(findings(ana).filter({ hasNotText: 'Rule, under' })).toHaveCount(0);
    }
  });

  await test.step('a rule opens the book at its section', async () => {
    await ana.getByRole('combobox').fill('boost');
    await findings(ana).first().tap();
    await expect(region(ana, /^Boost$/)).toBeInViewport();
  });

  await test.step('a creature is found in another scene, from the middle of a chat line', async () => {
    await take(gm, 'scenes panel', /Scenes\s*Panel/);
    await button(gm.getByRole('tabpanel'), 'Dungeon').click();
    await expect(token(gm, 'Ghoul')).not.toBeAttached();
    await take(gm, 'log', /^\s*Log\s*Panel/);
    await gm.getByLabel('Say or roll something').fill('Half a line');
    await take(gm, 'ghoul', 'Creature in The Pillared Hall');
    await expect(region(gm, 'Ghoul’s sheet')).toBeVisible();
    await expect(token(gm, 'Ghoul')).toBeFocused();
    await expect(gm.getByLabel('Say or roll something')).toHaveValue('Half a line');
  });

  await test.step('a command shows its key, and what is selected can be acted on', async () => {
    await take(gm, 'reveal', /Reveal\s*Ghoul/);
    await expect(token(ana, 'Ghoul')).toBeAttached();
    await search(gm, 'damage or heal');
    await expect(findings(gm).filter({ hasNotText: 'Rule, under' })).toHaveText(/Ghoul\s*D/);
    await gm.keyboard.press('Escape');
  });

  await test.step('Enter takes nothing else when the table has taken away what was marked', async () => {
    await search(gm, 'undo:');
    await expect(findings(gm).first()).toContainText('Ghoul');
    await ana.keyboard.press('Escape');
    await expect(ana.getByRole('dialog')).toHaveCount(0);
    await token(ana, 'Wren').press('ArrowDown');
    await expect(findings(gm).first()).toContainText('Wren');
    await gm.keyboard.press('Enter');
    await expect(gm.getByRole('dialog')).toContainText('What was marked is no longer there');
    await gm.keyboard.press('ArrowDown');
    await expect(findings(gm).first()).toHaveAttribute('aria-selected', 'true');
    await gm.keyboard.press('Escape');
  });

  await test.step('a fight is begun and ended', async () => {
    await take(gm, 'start a f', /Start a fight\s*F/);
    await expect(track(ana)).toBeAttached();
    await button(gm, 'More for this fight').waitFor();
    await take(gm, 'end the fight', 'End the fight');
    await expect(track(gm)).toBeHidden();
  });
});
