import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { button, card, choose, show, token } from './fixtures/table.ts';

test('a table is written from the editor’s, mended, rolled on, and its finds placed once', async ({
  server,
  newBrowser,
}) => {
  const { seatGm, seatPlayer } = await newTable(server);
  const gm = await seatGm(await newBrowser('laptop'));
  const ana = await seatPlayer(await newBrowser('phone'), 'Ana', 'Brogg');
  const [page, copy] = [gm.getByRole('dialog').last(), ana.getByRole('dialog').last()];
  const text = page.getByRole('textbox', { name: 'Text' });

  await show(gm, 'Journal');
  await button(gm, 'New page').click();
  await page.getByLabel('Title').fill('The road');
  await choose(gm, 'Table to roll on', 'd4');
  await expect(text).toBeFocused();
  for (let row = 1; row <= 4; row++) {
    await gm.keyboard.insertText('1d2+1 goblins with 3d6 gp %%and a torch%%');
    for (const key of ['ArrowDown', 'End']) await gm.keyboard.press(key);
  }
  await gm.keyboard.insertText('\n| d6 | Weather |\n|-|-|\n| 1-3 | Sun |\n| 3-4 | Rain |');
  await button(page, 'Preview').click();
  await expect(page).toContainText('No row has 5–6. More than one row has 3');
  await expect(button(page, /^Roll/)).toHaveCount(0);
  await button(page, /^Save$/).click();

  await button(page, 'Roll d4').click();
  await expect(page.locator('tr[aria-current]')).toContainText('goblins');
  await show(ana, 'Log');
  await expect(card(ana, 'A roll on a table')).toContainText(/[23] goblins with \d+ gp\s*$/);
  await button(page, 'Place near the party').dblclick();
  await expect(token(gm, 'Goblin 2')).toBeAttached();
  await expect(page.getByRole('group', { name: 'The roll’s monsters' })).toContainText('Placed');

  await button(page, 'Show to everyone').click();
  await button(ana, /^Open$/)
    .first()
    .click();
  await button(copy, 'Roll in secret').first().click();
  await expect(copy).toContainText(/Ana rolled \d in secret: [23] goblins/);
  await expect(copy).not.toContainText(/No row has|torch|Place/);

  await gm.keyboard.press('Escape');
  await show(gm, 'Log');
  await button(gm, 'Show as loot').first().click();
  await expect(button(gm, 'Loot: Treasure')).toBeVisible();
  await expect(token(gm, 'Goblin 4')).toHaveCount(0);
});
