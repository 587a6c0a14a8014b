import {
  choose,
  expectAtTable,
  heading,
  join,
  link,
  peopleTab,
  pickBrogg,
  seat,
  test,
} from './fixtures/arriving.ts';
import { expect } from './fixtures/index.ts';
import { TABLE_NAME as TABLE } from './fixtures/seating.ts';
import { button, tableMenu, token } from './fixtures/table.ts';

test('a removed player is shut out, and can forget the table', async ({ table, gm, player }) => {
  const kit = await player('Kit');
  await choose(gm, 'Kit', 'Remove');
  await gm.getByRole('switch', { name: 'Renew the player link' }).click();
  await button(gm.getByRole('dialog'), 'Remove').click();
  await expect(heading(kit, 'The GM has removed you')).toBeVisible();
  await expect(seat(gm, 'Kit')).toBeHidden();

  await kit.goto(table.links.player);
  await expect(heading(kit, 'This link does not work')).toBeVisible();
  await kit.getByRole('link', { name: 'Go to the lobby' }).click();
  await button(kit, 'Forget this table').click();
  await kit.reload();
  await expect(kit.getByText('No tables in this browser')).toBeVisible();
});

test('renewing the links sends out spectators, not players', async ({
  lobby,
  player,
  newBrowser,
}) => {
  const oldLink = await link(lobby, 'Player link');
  const ana = await player('Ana');
  const stranger = await newBrowser();
  await stranger.goto(await link(lobby, 'Spectator link'));
  await expectAtTable(stranger);

  await lobby.getByText('New links, and your recovery link').click();
  await button(lobby, 'Renew both links').click();
  await expect(heading(stranger, 'This link no longer works')).toBeVisible();
  await stranger.goto(oldLink);
  await expect(heading(stranger, 'This link does not work')).toBeVisible();

  await ana.goto(oldLink);
  await expectAtTable(ana);
  await join(stranger, await link(lobby, 'Player link'), 'Ben');
});

test('a seat is handed to another device, once', async ({ gm, player, newBrowser }) => {
  const laptop = await player('Ana');
  await choose(gm, 'Ana', 'Hand the seat');
  const handover = await link(gm, 'Handover link');

  const phone = await newBrowser('phone');
  await phone.goto(handover);
  await expect(heading(phone, 'This is Ana’s seat')).toBeVisible();
  await button(phone, 'Take this seat').click();
  await expectAtTable(phone);
  await expect(heading(laptop, 'Your seat is on another device')).toBeVisible();
  await expect(gm.getByText('This link has been used')).toBeVisible();

  await laptop.goto(handover);
  await expect(heading(laptop, 'This link does not work')).toBeVisible();
});

test('a seat opens on a second device, outlasts cleared storage, and is got back by its passphrase', async ({
  table,
  player,
  newBrowser,
}) => {
  const [laptop, phone] = [await player('Ana'), await newBrowser('phone')];
  await pickBrogg(laptop);
  await tableMenu(laptop, 'My seat');
  await laptop.getByLabel('New passphrase').fill('correct horse');
  await button(laptop, 'Set it').click();
  await expect(button(laptop, 'Remove it')).toBeVisible();
  await button(laptop, 'Add a device').click();
  await phone.goto(await link(laptop, 'Link for another device'));
  const cookie = phone.waitForResponse(/passes\//);
  await button(phone, 'Take this seat').click();
  await cookie;
  await expect(laptop.getByText('Your seat is now also open').first()).toBeAttached();

  await expectAtTable(phone);
  await phone.evaluate(() => localStorage.clear());
  await phone.reload();
  await expectAtTable(phone);

  await button(laptop.getByRole('list', { name: 'Devices' }), 'Sign out')
    .first()
    .click();
  await expect(heading(phone, 'This device is signed out')).toBeVisible();
  await phone.goto(table.links.player);
  await button(phone, 'That’s me, Ana').click();
  await phone.getByLabel('Your passphrase').fill('correct horse');
  await phone.keyboard.press('Enter');
  await expect(token(phone, 'Brogg')).toBeAttached();
});

test('a player is made co-GM, and then given the table', async ({ server, gm, player }) => {
  const ana = await player('Ana');
  await choose(gm, 'Ana', 'Make co-GM');
  await button(gm.getByRole('dialog'), 'Make co-GM').click();
  await expect(button(ana, 'Invite')).toBeVisible();

  await choose(gm, 'Ana', 'Hand the table over');
  await gm.getByLabel('Your name as a player').fill('Gil');
  await button(gm, 'Hand it over').click();
  await expect(button(gm, 'Play Brogg')).toBeVisible();
  await expect(button(gm, 'Invite')).toBeHidden();
  await expect(ana.getByText('Keep your recovery link')).toBeVisible();

  // A host who is only a co-GM can still manage the table.
  await choose(ana, 'Gil', 'Make co-GM');
  await button(ana.getByRole('dialog'), 'Make co-GM').click();
  await expect(button(gm, 'Invite')).toBeVisible();
  await gm.goto(server.hostLink);
  await expect(gm.getByText('you are a co-GM')).toBeVisible();
  await expect(button(gm, `Manage ${TABLE}`)).toBeVisible();
});

test('an absent player’s hero is lent and given back', async ({ gm, player }) => {
  const ana = await player('Ana');
  await pickBrogg(ana);
  await peopleTab(gm).click();
  await expect(seat(gm, 'Ana')).toContainText('Plays Brogg');
  await ana.close();
  await player('Ben');
  await expect(seat(gm, 'Ana')).toContainText('away');

  await choose(gm, 'Ana', 'Lend Brogg to Ben');
  await expect(seat(gm, 'Ben')).toContainText('Borrows Brogg');
  await choose(gm, 'Ana', 'Give Brogg back to Ana');
  await expect(seat(gm, 'Ben')).toContainText('No hero yet');
});
