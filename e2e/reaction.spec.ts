import { expect, test } from './fixtures/index.ts';
import { button, hurt, openTable, region, show } from './fixtures/table.ts';

test('a player casts Armor across a reload, and the GM rules on the sheet', async ({
  server,
  newBrowser,
}) => {
  const { gm, join } = await openTable(server, newBrowser);
  const sam = await join('Sam', 'Odo', await newBrowser('phone'));

  await hurt(gm, 'Party', 'Odo', 5);
  const question = region(sam, 'Cast Armor?');
  await expect(button(question, /Take all 5/)).toContainText('12 → 7 HP');
  await sam.reload();
  await button(question, /Cast Armor, take 2/).click();
  await show(sam, 'Log');
  await expect(sam.getByText('The GM deals 2 to Odo: 12 → 10 HP')).toBeVisible();

  const sheet = region(gm, 'Odo’s sheet');
  await expect(sheet.getByLabel('Casts used')).toHaveValue('1');
  await button(sheet, /^Modifier$/).click();
  await sheet.getByLabel('Reason').fill('High ground');
  await gm.keyboard.press('Enter');
  await expect(
    sam.getByText('The GM gives Odo +2 to all rolls for one roll: High ground'),
  ).toBeVisible();
  await button(sheet, 'End High ground +2').click();
  await expect(sam.getByText('The GM ends High ground +2 on Odo')).toBeVisible();
});
