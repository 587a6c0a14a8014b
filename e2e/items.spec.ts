import { expect, test } from './fixtures/index.ts';
import { button, openSheet, openTable, region, show } from './fixtures/table.ts';

test('a cursed blade passes for a fine sword, clings, and is identified', async ({
  server,
  newBrowser,
}) => {
  const { gm, join } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg', await newBrowser('phone'));

  await button(gm, /^Loot$/).click();
  await button(gm, 'Your own items').click();
  await button(gm, 'New item').click();
  await button(gm, 'Blade of ill luck').click();
  await gm.getByLabel('Plain name').fill('Bright sword');
  await button(gm, /^Save$/).click();
  await expect(button(gm, /^Blade of ill luck/)).toContainText('Unidentified, Cursed');
  await gm.keyboard.press('Escape');
  await openSheet(gm, 'Party', 'Brogg');
  const [gmPack, pack] = [region(gm, /^Pack$/), region(ana, /^Pack$/)];
  await gmPack.getByLabel('Item to add').selectOption({ label: 'Blade of ill luck' });
  await button(gmPack, /^Add$/).click();

  await show(ana, 'Sheet');
  await button(pack, 'Bright sword').click();
  await button(pack, /^Wield$/).click();
  await expect(pack).toContainText('In hand, unidentified');
  await button(pack, /^Drop$/).click();
  await expect(pack).toContainText('In hand, cursed');
  await expect(button(pack, /^Drop$/)).toBeDisabled();
  await expect(ana.locator('body')).not.toContainText(/ill luck/i);

  await button(gmPack, 'Bright sword').click();
  await button(gmPack, 'Identify all').click();
  await expect(pack).toContainText('Blade of ill luck');
  await button(gmPack, 'Lift the curse').click();
  await expect(button(pack, /^Drop$/)).toBeEnabled();
});
