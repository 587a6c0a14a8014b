import { expect, test } from './fixtures/index.ts';
import { button, openTable, region, useTool } from './fixtures/table.ts';

test('the rule book is searched from the lobby', async ({ server, newBrowser }) => {
  const page = await newBrowser('phone');
  await page.goto(server.hostLink);
  await button(page, 'Rule book').click();
  await page.getByRole('menuitem', { name: 'Crazy Dungeon' }).click();
  await button(page.getByRole('navigation', { name: 'Contents' }), 'Credits').click();
  await expect(page.getByText('dndtalk1.blogspot.com')).toBeInViewport();

  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('flail');
  await expect(page.getByRole('row')).toHaveText([/Flail.*2d6.*20 gp/]);
  await expect(page.locator('mark')).toHaveText('Flail');
});

test('a player’s open book follows the GM’s settings', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const player = await table.join('Sam', 'Odo');
  await button(player, 'More tools').click();
  await expect(player.getByRole('menuitem')).toHaveText(['Time and rest', 'Rule book']);
  await player.getByRole('menuitem', { name: 'Rule book' }).click();
  const search = player.getByRole('searchbox', { name: 'Search the rules' });
  await search.fill('burst');
  await expect(region(player, 'Burst')).toContainText('At this table: Claw rolls Strength');

  await useTool(table.gm, 'Table settings');
  await button(table.gm.getByRole('group', { name: 'Claw and Burst' }), 'With Mind').click();
  await expect(region(player, 'Burst')).toContainText(
    'At this table: Claw and Burst both roll Mind',
  );
  await expect(search).toBeFocused();
});
