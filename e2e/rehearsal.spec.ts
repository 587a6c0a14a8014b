import { expect, test } from './fixtures/index.ts';
import { button, openTable, region, token, useTool } from './fixtures/table.ts';

test('the GM rehearses a fight, and players have no such tool', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', 'Brogg');
  await button(ana, 'More tools').click();
  await expect(ana.getByRole('menuitem')).toHaveText(['Time and rest', 'Rule book']);

  await useTool(gm, 'Rehearse');
  await expect(gm.getByRole('alert')).toContainText('No monster is up to fight');
  await button(gm, 'Done').click();

  await table.place('Goblin', 2);
  await expect(token(gm, 'Goblin 2')).toBeAttached();
  await useTool(gm, 'Rehearse');
  await expect(region(gm, 'Chance to win')).toContainText(/\d+% to win/);
  await expect(region(gm, 'Rounds')).toContainText('Most fights take');
  await expect(region(gm, 'Who falls').getByRole('listitem')).toHaveCount(3);
});
