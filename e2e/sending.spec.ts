import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { slowLink } from './fixtures/slow-link.ts';
import {
  button,
  enter,
  log,
  openSheet,
  openSlowTable,
  openTable,
  region,
  say,
  show,
  token,
  track,
  useTool,
} from './fixtures/table.ts';

const alerts = (page: Page) => region(page, 'Alerts');
const waiting = (page: Page) => page.getByRole('list', { name: 'Waiting to be sent' });

/** Whether a pointer would reach it at its middle and at each corner. */
const isUncovered = (locator: Locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.2, 0.5, 0.8].every((across) =>
      [0.2, 0.5, 0.8].every((down) =>
        element.contains(document.elementFromPoint(left + across * width, top + down * height)),
      ),
    );
  });

/** As a hand does it: the second click comes once the first one's result is on screen. */
async function doubleClick(control: Locator, shown: () => Promise<unknown>) {
  await control.hover();
  const { mouse } = control.page();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await shown();
  }
}

async function openShop(gm: Page) {
  await button(gm, /^Shop$/).click();
  await gm.getByRole('switch', { name: 'Open to the party' }).click();
  await expect(gm.getByRole('switch', { name: 'Open to the party' })).toBeChecked();
  await gm.keyboard.press('Escape');
}

test('Play, Buy, Rest and Summon wait on a slow link, and count once', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, addPlayer, link: gmLink } = await openSlowTable(server, newBrowser);
  const ana = await newBrowser();
  const links = new Map([
    [gm, gmLink],
    [ana, await slowLink(ana)],
  ]);
  await join('Ana', null, ana);

  async function pressTwice(control: Locator, between = () => Promise.resolve()) {
    const link = links.get(control.page())!;
    await link.hold();
    await control.click();
    await expect(control).toHaveAttribute('aria-busy', 'true');
    await between();
    await control.click({ force: true });
    await expect(control).toHaveAttribute('aria-busy', 'true');
    expect(await link.held()).toHaveLength(1);
    await link.release();
  }

  await pressTwice(button(ana, 'Play Brogg'));
  await expect(gm.locator('[data-token^="Brogg"]')).toHaveCount(1);

  await openShop(gm);
  await button(ana, 'General store is open').click();
  await button(ana, 'Other stuff').click();
  await button(ana, /^Flint and Steel/).click();
  await pressTwice(button(ana, 'Buy for 1 gp'));
  await expect(log(ana).getByText(/buys/)).toHaveCount(1);

  const openRest = async () => {
    await button(gm, 'Day 1, 08:00').click();
    await button(gm, /^Rest$/).click();
  };
  await openRest();
  await pressTwice(button(gm, 'Rest for 8 h'), async () => {
    await gm.keyboard.press('Escape');
    await openRest();
  });
  await expect(button(gm, /^Day 1, 16:00/)).toBeAttached();

  await addPlayer('Sam', 'Odo');
  const download = gm.waitForEvent('download');
  await (await openSheet(gm, 'Party', 'Odo')).getByRole('link', { name: 'Save to a file' }).click();
  const odo = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  const hero = { ...odo.hero, rank: 4, spells: [...odo.hero.spells, 'summon'] };
  const buffer = Buffer.from(JSON.stringify({ ...odo, name: 'Zoë', hero }));
  await show(gm, 'Party');
  await button(gm, 'Add a hero').click();
  const chooser = gm.waitForEvent('filechooser');
  await button(gm, 'From a file').click();
  await (await chooser).setFiles({ name: 'zoe.json', mimeType: 'application/json', buffer });
  await openSheet(gm, 'Party', 'Zoë');
  await button(gm.getByRole('group', { name: 'Zoë can now' }), /^Summon/).click();
  await pressTwice(button(gm, 'Do it: Summon Wolf'));
  await expect(gm.getByRole('dialog')).toBeHidden();
  await expect(log(ana).getByRole('article', { name: /summon/i })).toHaveCount(1);
});

test('a second change on a slow link keeps the first', async ({ server, newBrowser }) => {
  const { gm, addPlayer, link } = await openSlowTable(server, newBrowser);
  for (const name of ['Ana', 'Ben']) await addPlayer(name);

  await test.step('to who has a handout', async () => {
    await show(gm, 'Journal');
    await button(gm, 'New page').click();
    await gm.getByLabel('Title').fill('A letter');
    await button(gm, /^Save$/).click();
    await button(gm, 'Show to everyone').click();
    const readers = button(gm.getByRole('group', { name: 'Show to' }), /^(Ana|Ben)$/);
    await expect(readers.first()).toHaveAttribute('aria-pressed', 'true');
    await link.hold();
    for (const reader of await readers.all()) await reader.click();
    await link.release();
    await expect(readers.last()).toHaveAttribute('aria-pressed', 'false');
    await expect(readers.first()).toHaveAttribute('aria-pressed', 'false');
    await gm.keyboard.press('Escape');
  });

  await test.step('to a scene’s size', async () => {
    await show(gm, 'Scenes');
    const [columns, rows] = [
      gm.getByLabel('Columns', { exact: true }),
      gm.getByLabel('Rows', { exact: true }),
    ];
    await link.hold();
    await enter(columns, '41');
    await enter(rows, '42');
    await link.release();
    await expect(rows).toHaveAttribute('aria-busy', 'false');
    await expect(columns).toHaveValue('41');
    await expect(rows).toHaveValue('42');
  });
});

test('the second half of a double click lands on nothing new', async ({ server, newBrowser }) => {
  const { gm, join, addPlayer } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg');

  await test.step('but a quick tap on a neighbour counts', async () => {
    await button(ana, 'Dice tray').click();
    await button(ana, 'Add a d6').click();
    await button(ana, 'Add a d8').hover();
    await ana.mouse.down({ clickCount: 2 });
    await ana.mouse.up({ clickCount: 2 });
    await expect(ana.getByPlaceholder('Tap dice')).toHaveValue('1d6+1d8');
  });

  await doubleClick(button(gm, /^Shop$/), () => expect(gm.getByRole('dialog')).toBeVisible());
  await gm.keyboard.press('Escape');

  await openShop(gm);
  await button(ana, 'General store is open').click();
  await button(ana, 'Other stuff').click();
  await button(ana, /^Flint and Steel/).click();
  await doubleClick(button(ana, 'Buy for 1 gp'), () => expect(region(ana, 'Deal')).toBeHidden());

  await button(gm, 'Invite').click();
  await gm.getByRole('switch', { name: 'Newcomers must knock' }).click();
  await expect(gm.getByRole('switch', { name: 'Newcomers must knock' })).toBeChecked();
  await gm.keyboard.press('Escape');
  for (const name of ['Jo', 'Kim']) await addPlayer(name);
  const letIn = button(gm.getByRole('list', { name: 'Knocking' }), 'Let in');
  await expect(letIn).toHaveCount(2);
  await doubleClick(letIn.first(), () => expect(letIn).toHaveCount(1));
  // Commands are answered in order, so a second admission would show before this line.
  await gm.getByRole('tab', { name: 'Log' }).click();
  await say(gm, 'One at a time');
  await expect(log(gm)).toContainText('One at a time');
  await expect(letIn).toHaveCount(1);
});

test('a question, a fight and a lost connection show over the shop, and cover nothing', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser);
  const players = [
    await join('Ana', 'Brogg'),
    await join('Ben', 'Wren', await newBrowser('phone')),
  ];
  const lost = (page: Page) => alerts(page).getByText('Connection lost');
  await openShop(gm);

  for (const player of players) await button(player, 'General store is open').click();
  await useTool(gm, 'Ask for a roll');
  await button(gm.getByRole('dialog'), /^Ask/).click();
  for (const player of players) {
    await expect(alerts(player)).toContainText('A question for you');
    await button(alerts(player), 'Go to the table').click();
    await expect(player.getByRole('dialog')).toBeHidden();
    await button(player, /^Roll/).first().click();
    await button(player, 'General store is open').click();
  }
  await gm.keyboard.press('Escape');

  await server.stop();
  for (const page of [gm, ...players]) await expect(lost(page)).toBeVisible();
  for (const player of players)
    for (const needed of [lost(player), button(player.getByRole('dialog'), /^Close$/)])
      expect(await isUncovered(needed)).toBe(true);
  const strip = (await alerts(gm).boundingBox())!;
  expect((await gm.getByRole('main').boundingBox())!.y).toBeGreaterThanOrEqual(
    Math.floor(strip.y + strip.height),
  );
  await server.start();
  for (const player of players) await expect(lost(player)).toBeHidden();

  await place('Rat', 1);
  await button(gm, 'Start a fight').click();
  for (const player of players) {
    await expect(alerts(player)).toContainText('A fight has begun');
    await button(alerts(player), 'Go to the table').click();
    await expect(track(player)).toBeVisible();
    await expect(alerts(player)).toBeHidden();
  }
});

test('what is unsent is shown, outlasts a reload and the lobby, and goes stale', async ({
  server,
  newBrowser,
}) => {
  const { gm, join } = await openTable(server, newBrowser);
  const ana = await newBrowser();
  const link = await slowLink(ana);
  await join('Ana', 'Brogg', ana);
  await gm.getByRole('tab', { name: 'Log' }).click();

  await link.hold();
  await say(ana, 'First line');
  await say(ana, 'Second line');
  await expect(waiting(ana).getByRole('listitem')).toHaveText([/First line/, /Second line/]);
  await ana.reload();
  await expect(log(gm).getByText(/(First|Second) line/)).toHaveText([/First/, /Second/]);
  await expect(waiting(ana)).toBeHidden();

  await server.stop();
  await say(ana, 'While you were away');
  await expect(alerts(ana)).toContainText('While you were away');
  await ana.getByRole('link', { name: 'Your tables' }).click();
  await server.start();
  await ana.goBack();
  await expect(log(gm).getByText('While you were away')).toHaveCount(1);

  await link.hold();
  await say(ana, 'Last week’s words');
  await ana.clock.setSystemTime(Date.now() + 7 * 86_400_000);
  await ana.reload();
  const stale = alerts(ana).getByRole('group', { name: 'Not sent' });
  await expect(stale).toContainText('Last week’s words');
  await say(ana, 'Today’s');
  await expect(log(gm)).toContainText('Today’s');
  await expect(log(gm)).not.toContainText('Last week’s words');
  await button(stale, 'Send now').click();
  await expect(log(gm).getByText('Last week’s words')).toHaveCount(1);
  await ana.reload();
  await expect(token(ana, 'Brogg')).toBeAttached();
  await expect(stale).toBeHidden();
});
