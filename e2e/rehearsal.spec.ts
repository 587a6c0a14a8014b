import { expect, test } from './fixtures/index.ts';
import { button, openTable, region, useTool } from './fixtures/table.ts';

test('the GM rehearses a fight', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  await table.addPlayer('Ana', 'Brogg');

  await useTool(gm, 'Rehearse');
  await expect(gm.getByRole('alert')).toContainText('No monster is up to fight');
  await button(gm, 'Done').click();

  await table.place('Goblin', 2);
  await useTool(gm, 'Rehearse');
  await expect(region(gm, 'Chance to win')).toContainText(/\d+% to win/);
  await expect(region(gm, 'Rounds')).toContainText('Most fights take');
  await expect(region(gm, 'Who falls').getByRole('listitem')).toHaveCount(3);
});
