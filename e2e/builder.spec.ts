import { builder, draftMagicUser, nameHero, pick } from './fixtures/builder.ts';
import { expect, test } from './fixtures/index.ts';
import { button, openSheet, openTable, region, show, token } from './fixtures/table.ts';

test('a hero is built from the house lists on a phone across a reload, saved, and loaded again', async ({
  server,
  newBrowser,
}) => {
  const { gm, join } = await openTable(server, newBrowser);
  await button(gm, /^Shop$/).click();
  await button(gm, 'House lists').click();
  await gm.getByRole('checkbox', { name: 'Flail' }).click();
  await button(gm, 'Add a weapon').click();
  await gm.getByLabel('Name', { exact: true }).fill('Rapier');
  await button(gm, /^Save$/).click();
  await expect(button(gm, /^Rapier/)).toContainText('1d6 · Melee');
  await gm.keyboard.press('Escape');

  const ana = await join('Ana', null, await newBrowser('phone'));
  await draftMagicUser(ana);
  await expect(button(builder(ana), /^Rapier/)).toContainText('10 gp');
  await expect(button(builder(ana), /^Flail/)).toHaveCount(0);

  await button(builder(ana), 'Armour').click();
  await pick(ana, 'Leather');
  await expect(ana.getByRole('alert')).toContainText('You cannot cast spells in Leather');
  await button(ana, 'Buy it, and carry it unworn').click();

  await ana.reload();
  await button(ana, 'Go on building').click();
  await button(builder(ana), /^Sheet/).click();
  await expect(region(ana, 'The sheet so far')).toContainText('Load 2 of 6 · 25 gp');
  await nameHero(ana, 'Mira');

  const sheet = await openSheet(gm, 'Party', 'Mira');
  const download = gm.waitForEvent('download');
  await sheet.getByRole('link', { name: 'Save to a file' }).click();
  const file = await (await download).path();

  const sam = await join('Sam', null);
  const chooser = sam.waitForEvent('filechooser');
  await button(sam, 'From a file').click();
  await (await chooser).setFiles(file);
  await expect(token(gm, 'Mira 2')).toBeAttached();
  await show(sam, 'Log');
  await expect(sam.getByRole('log')).toContainText('comes from a file, at Rank 1 with 25 gp');
});
