import { expect, test } from './fixtures/index.ts';
import { button, openTable, region, show } from './fixtures/table.ts';

test('a player shops, lights a torch and takes loot, and a rest burns the torch out', async ({
  server,
  newBrowser,
}) => {
  const { gm, join } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg', await newBrowser('phone'));

  await button(gm, /^Shop$/).click();
  await gm.getByRole('switch', { name: 'Open to the party' }).click();
  await gm.keyboard.press('Escape');
  await button(ana, 'General store is open').click();
  await button(ana, 'Other stuff').click();
  await button(ana, /^Flint and Steel/).click();
  await expect(region(ana, 'Deal')).toContainText('Gold 2 gp → 1 gp');
  await button(ana, 'Buy for 1 gp').click();
  await expect(button(ana, /^Flint and Steel/)).toContainText('In your pack');
  await button(ana, /^Close$/).click();

  await button(gm, /^Loot$/).click();
  await gm.getByLabel('Name of a new pile').fill('Chest');
  await button(gm, 'Make a pile').click();
  await region(gm, 'Chest').getByLabel('Item to add').selectOption('torch');
  await button(region(gm, 'Chest'), 'Add').click();
  await button(gm, 'Show the party').click();
  await gm.keyboard.press('Escape');
  await button(ana, 'Loot: Chest').click();
  await button(ana, 'Take: Torch').click();
  await expect(ana.getByText('It has all been taken')).toBeVisible();
  await button(ana, /^Close$/).click();

  await show(ana, 'Sheet');
  const pack = region(ana, /^Pack$/);
  await button(pack, 'Torch').click();
  await button(pack, /^Light$/).click();
  await expect(pack).toContainText('Lit, 6 h left');

  await button(gm, 'Day 1, 08:00').click();
  await button(gm, /^Rest$/).click();
  await expect(gm.getByRole('list', { name: 'Running out' })).toContainText('runs out');
  await button(gm, 'Rest for 8 h').click();
  await expect(button(gm, /^Day 1, 16:00/)).toBeVisible();
  await expect(pack).not.toContainText('Torch');
});
