import { expect, test } from './fixtures/index.ts';
import {
  button,
  choose,
  goOn,
  log,
  openSheet,
  openTable,
  region,
  say,
  show,
  token,
} from './fixtures/table.ts';

test('the mayor talks and stays out of a fight, until he is attacked', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg');
  await place('Goblin', 2);
  await show(gm, 'Monsters');
  await button(gm, 'Add a person').click();
  await gm.getByRole('dialog').getByLabel('Name').fill('Mayor');
  await button(gm.getByRole('dialog'), 'Place').click();
  await expect(token(ana, 'Mayor')).toHaveAccessibleName('Mayor, neutral');

  const sheet = await openSheet(gm, 'Monsters', 'Mayor');
  await expect(sheet).toContainText('fights and rolls with a plain commoner’s');
  await expect(sheet.getByText('Hit points')).toHaveCount(0);
  await show(gm, 'Log');
  await button(gm, /^Speak/).click();
  await gm.getByRole('menuitem').nth(1).click();
  await say(gm, 'Not in my square!');
  await expect(log(ana)).toContainText(/Mayor\s+Not in my square!/);

  await button(gm, 'Start a fight').click();
  const targets = ana.getByRole('group', { name: 'Target' });
  await expect(button(targets, 'Goblin 1')).toBeVisible();
  await expect(button(targets, 'Mayor')).toHaveCount(0);
  await button(targets, 'Neutrals and others').click();
  await button(targets, /Mayor neutral, will fight back/i).click();
  await button(ana, /^Ready:/).click();
  await expect(token(gm, 'Mayor')).toHaveAccessibleName('Mayor, neutral');
  await expect(ana.getByRole('list', { name: 'Your plans' })).toContainText('at Mayor');
  await goOn(gm);
  await expect(log(ana)).toContainText('Mayor is attacked, and turns against the party');
});

test('a hireling carries things, and is lent to a player on a phone', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser, 'X-Dice');
  const ana = await join('Ana', 'Hild', await newBrowser('phone'));
  await place('Goblin', 2);
  await place('Bandit', 1);
  await show(gm, 'Monsters');
  await choose(gm, 'More for Bandit', 'Make an ally');
  await expect(token(ana, 'Bandit')).toHaveAccessibleName('Bandit, ally, unhurt');
  await choose(gm, 'More for Bandit', 'Hire');

  await show(ana, 'Sheet');
  await button(region(ana, 'Pack'), /^\d+ gp$/).click();
  await ana.getByLabel('Gold to give').fill('2');
  await button(ana, 'Give to Bandit').click();
  await expect(ana.getByLabel('Gold to give')).toHaveValue('');
  await show(ana, 'Party');
  await button(region(ana, 'Allies'), /^Bandit/).click();
  const pack = region(ana, 'Bandit’s sheet').getByRole('region', { name: 'Pack' });
  await button(pack, /^2 gp$/).click();
  await pack.getByLabel('Gold to take').fill('1');
  await button(pack, /^Take for/).click();
  await expect(button(pack, /^1 gp$/)).toBeVisible();
  await button(ana, 'Close the sheet').click();

  await button(gm, 'Start a fight').click();
  await button(region(gm, 'Orders'), 'Order both').click();
  await expect(region(gm, 'Orders')).toContainText('hireling, awaiting orders');
  await show(gm, 'Party');
  await choose(gm, 'More for Bandit', 'Lend to Ana');
  await show(ana, 'Act');
  await button(ana.getByRole('group', { name: 'Target' }), 'Goblin 1').click();
  await button(ana, /^Ready:/).click();
  await button(region(ana, 'Orders'), /^Order$/).click();
  await expect(gm.getByRole('listitem', { name: 'Bandit', exact: true })).toContainText(/Cudgel/);
});
