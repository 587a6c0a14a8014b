import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { button, choose, clickToken, enter, openSheet, token } from './fixtures/table.ts';

test('a person is given a shop, which a player reaches by the token and keeps to', async ({
  server,
  newBrowser,
}) => {
  const { asGm, seatGm, seatPlayer } = await newTable(server, 'X-Dice');
  await asGm((gm) =>
    gm.send({ type: 'add-person', name: 'Marl', art: 'cook', side: 'neutral', hidden: false }),
  );
  const gm = await seatGm(await newBrowser('laptop'));
  const ana = await seatPlayer(await newBrowser('phone'), 'Ana', 'Hild');
  const [desk, counter] = [gm.getByRole('dialog'), ana.getByRole('dialog')];

  const sheet = await openSheet(gm, 'Monsters', 'Marl');
  await button(sheet, 'Give a shop').click();
  await desk.getByLabel('Name').fill('Marl’s Stores');
  await desk.getByLabel('Starts with').selectOption({ label: 'A copy of General store' });
  await button(desk, 'Make the shop').click();
  await expect(desk).toContainText('Kept by Marl');
  await enter(desk.getByLabel('Torch, price'), '7');
  await desk.getByRole('switch', { name: 'Open to the party' }).click();
  await desk.getByLabel('Which shop').selectOption({ label: 'General store' });
  await expect(desk.getByLabel('Torch, price')).not.toHaveValue('7');
  await desk.getByRole('switch', { name: 'Open to the party' }).click();
  await gm.keyboard.press('Escape');

  await expect(button(ana, '2 shops are open')).toBeVisible();
  await button(ana.getByRole('navigation', { name: 'Panels' }), 'Map').click();
  await expect(token(ana, 'Marl')).toBeAttached();
  await clickToken(ana, 'Marl');
  await expect(counter.getByRole('heading', { name: 'Marl’s Stores' })).toBeVisible();
  await button(counter, 'Other stuff').click();
  await expect(button(counter, /^Torch/)).toContainText('7 gp');

  await choose(gm, 'More for Marl', 'Shop: Marl’s Stores');
  await button(desk, 'Delete the shop').click();
  await expect(counter.getByRole('heading', { name: 'The shop is shut' })).toBeVisible();
  await button(gm, /^Undo$/).click();
  await expect(counter.getByRole('heading', { name: 'Marl’s Stores' })).toBeVisible();
});
