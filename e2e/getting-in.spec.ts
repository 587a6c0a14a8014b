import { readFileSync } from 'node:fs';
import {
  choose,
  expectAtTable,
  heading,
  join,
  link,
  peopleTab,
  seat,
  test,
} from './fixtures/arriving.ts';
import { expect } from './fixtures/index.ts';
import { TABLE_NAME as TABLE } from './fixtures/seating.ts';
import { button, show } from './fixtures/table.ts';

test('creating a table takes the host link, and offers its recovery link', async ({
  server,
  newBrowser,
}) => {
  const page = await newBrowser();
  await page.goto(`${server.url}/host#wrong`);
  await expect(heading(page, 'This is not the host link')).toBeVisible();
  await page.getByRole('link', { name: 'Go to the lobby' }).click();
  await expect(page.getByText('Creating a table needs the host link')).toBeVisible();
  await expect(button(page, 'Create table')).toBeHidden();

  await page.goto(server.hostLink);
  await expect(page).toHaveURL(`${server.url}/`);
  await button(page, 'Create table').dblclick();
  await expectAtTable(page);
  await page.reload();
  const download = page.waitForEvent('download');
  await button(page, 'Save as a file').click();
  const saved = readFileSync(await (await download).path(), 'utf8');
  await page.goto(/http\S+/.exec(saved)![0]);
  await expect(heading(page, 'This is the GM’s seat')).toBeVisible();
  await page.goto(server.url);
  await expect(page.getByRole('article')).toHaveText([/you are the GM/]);
});

test('a player joins and is remembered, even after watching', async ({
  server,
  lobby,
  newcomer,
}) => {
  const ana = await newcomer('Ana');
  const players = lobby.getByRole('list', { name: 'Players' });
  await expect(players).toContainText('Ana here');

  await ana.goto(await link(lobby, 'Spectator link'));
  await ana.reload();
  await expect(lobby.getByText('1 watching')).toBeVisible();
  await expect(players).toContainText('Ana away');

  await ana.goto(server.url);
  await expect(ana.getByRole('article', { name: TABLE })).toContainText('you are a player');
  await button(ana, 'Join with a link').click();
  await ana.getByLabel('Paste the link').fill(await link(lobby, 'Player link'));
  await ana.keyboard.press('Enter');
  await expectAtTable(ana);
  await expect(ana).toHaveTitle(`${TABLE} · Dodeca`);
  await expect(players).toContainText('Ana here');

  await ana.goBack();
  await expect(players).toContainText('Ana away');
});

test('junk in storage, or no storage, keeps nobody out', async ({ server, table, newBrowser }) => {
  const page = await newBrowser();
  await page.goto(server.url);
  await page.evaluate(() => {
    const junk = { 'seat:a': '{', 'seat:b': 'null', 'watch:c': '{"key":7}', host: '\n☃' };
    for (const [name, value] of Object.entries(junk)) localStorage.setItem(`dodeca:${name}`, value);
  });
  await page.reload();
  await expect(button(page, 'Join a table')).toBeVisible();
  await expect(page.getByText('No tables in this browser')).toBeVisible();

  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Storage is blocked');
      },
    });
  });
  await join(page, table.links.player, 'Ana');
  await expect(page.getByText('not letting Dodeca remember your seat')).toBeVisible();
  await expectAtTable(page);
});

test('newcomers knock, and are let in or turned away', async ({ server, gm, lobby, newcomer }) => {
  await lobby.getByRole('switch', { name: 'Newcomers must knock' }).click();
  await expect(lobby.getByRole('switch')).toBeChecked();

  const jo = await newcomer('Jo');
  await expect(jo.getByText('Waiting for the GM to let you in')).toBeVisible();
  await button(lobby, 'Not now').click();
  await expect(heading(jo, 'You were not let in')).toBeVisible();
  await jo.goto(await link(lobby, 'Spectator link'));
  await expectAtTable(jo);
  await jo.goto(server.url);
  await jo.getByRole('link', { name: 'Watch' }).click();
  await expectAtTable(jo);

  await jo.goto(gm.url());
  await expect(heading(jo, 'You were not let in')).toBeVisible();
  await jo.getByRole('link', { name: 'Knock again' }).click();
  await button(jo, 'Knock').click();
  await button(gm, 'View as').click();
  await gm.getByRole('menuitem', { name: /spectator/i }).click();
  await button(gm, 'Let in').click();
  await expectAtTable(jo);
});

test('a browser that takes another seat gets none of the last one’s drafts', async ({
  table,
  gm,
  player,
}) => {
  const tablet = await player('Ana');
  await table.addPlayer('Ben');
  const box = tablet.getByLabel('Say or roll something');
  async function take(name: string) {
    await choose(gm, name, 'Hand the seat');
    await tablet.goto(await link(gm, 'Handover link'));
    await gm.keyboard.press('Escape');
    await button(tablet, 'Take this seat').click();
    await show(tablet, 'Log');
  }

  await show(tablet, 'Log');
  await box.fill('/w GM I rob Ben');
  await take('Ben');
  await expect(box).toHaveValue('');
  await take('Ana');
  await expect(box).toHaveValue('/w GM I rob Ben');
});

test('the GM gets their seat back from the recovery link', async ({ gm, lobby, newBrowser }) => {
  await lobby.getByText('New links, and your recovery link').click();
  const spare = await newBrowser();
  await spare.goto(gm.url());
  await expect(heading(spare, 'You have no seat here')).toBeVisible();

  await spare.goto(await link(lobby, 'Recovery link'));
  await button(spare, 'Take this seat').click();
  await peopleTab(spare).click();
  await expect(seat(spare, 'GM')).toContainText('(you)');
  await expect(heading(gm, 'Your seat is on another device')).toBeVisible();
});

test('a host who has cleared their browser finds the table, and sits down as its GM', async ({
  server,
  gm,
}) => {
  await gm.goto(`${server.url}/healthz`);
  await gm.evaluate(() => localStorage.clear());
  await gm.context().clearCookies();
  await gm.goto(server.hostLink);
  await button(gm, `Manage ${TABLE}`).click();
  await gm.getByRole('link', { name: 'Take the GM’s seat here' }).click();
  await button(gm, 'Take this seat').click();
  await expect(button(gm, 'Invite')).toBeVisible();
});

test('the host opens the server to the network, and closes it', async ({ server, lobby }) => {
  // A second loopback address stands in for the network, so that nothing leaves this computer.
  test.skip(process.platform === 'darwin', 'macOS has only one loopback address');
  const answers = () =>
    fetch(`http://127.0.0.2:${new URL(server.url).port}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect(lobby.getByText('Links work only on this computer')).toBeVisible();
  expect(await answers()).toBe(false);

  await button(lobby, 'My network').click();
  await expect(lobby.getByText(/Open to your network|It has no network address/)).toBeVisible();
  expect(await answers()).toBe(true);

  await button(lobby, 'This computer').click();
  await expect(button(lobby, 'This computer')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(answers).toBe(false);
});

test('a link is copied without the clipboard API, as on plain HTTP', async ({ lobby }) => {
  await lobby.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(lobby, 'Copy the spectator link').click();
  await expect(button(lobby, 'Copied')).toBeVisible();
  await lobby.getByLabel('Table name').press('ControlOrMeta+V');
  await expect(lobby.getByLabel('Table name')).toHaveValue(/\/watch\//);
});
