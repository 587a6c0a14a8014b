import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { flawsOf, isInTheClear, mapShare } from './fixtures/layout.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  centreOf,
  goOn,
  log,
  openSheet,
  openTable,
  region,
  show,
  token,
  track,
} from './fixtures/table.ts';

/** The last is a laptop at 200%. */
const SIZES = [
  [390, 844],
  [844, 390],
  [2560, 1440],
  [640, 360],
  [1280, 720],
];

async function fitsEveryScreen(...pages: Page[]) {
  for (const [width, height] of SIZES)
    for (const page of pages) {
      await page.setViewportSize({ width, height });
      await expect(page.getByText('Loading…')).toHaveCount(0);
      await expect.poll(() => flawsOf(page), { message: `at ${width} × ${height}` }).toEqual([]);
    }
}

test('the map has most of a laptop’s screen, and nothing is cut off on any', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, () => newBrowser('laptop'));
  const { gm } = table;
  const ana = await table.join('Ana', 'Odo');
  await table.place('Goblin', 6);
  await show(gm, 'Monsters');

  await test.step('exploring, with a hint and a move to take back', async () => {
    await ana.keyboard.press('ArrowDown');
    await button(ana, /^Take back/).waitFor();
    await expect(ana.getByLabel('Hint', { exact: true })).toBeVisible();
    expect(await mapShare(ana)).toBeGreaterThanOrEqual(0.7);
    await fitsEveryScreen(gm, ana);
  });

  await test.step('planning and ordering', async () => {
    await button(gm, 'Start a fight').click();
    await button(gm, 'Order all 6').waitFor();
    await region(ana, 'Plan for Odo').waitFor();
    expect(await mapShare(ana)).toBeGreaterThanOrEqual(0.55);
    expect(await mapShare(gm)).toBeGreaterThanOrEqual(0.55);
    await show(gm, 'Monsters');
    await button(gm, 'Select all').click();
    await button(gm, 'Deselect').waitFor();
    expect(await mapShare(gm), 'with all six selected').toBeGreaterThanOrEqual(0.55);
    await fitsEveryScreen(gm, ana);
  });

  await test.step('a round, with a sheet open', async () => {
    await button(gm, 'Order all 6').click();
    await goOn(gm);
    await expect(track(gm)).toContainText('Goblin');
    await openSheet(gm, 'Monsters', 'Goblin 2');
    await show(gm, 'Log');
    await fitsEveryScreen(gm, ana);
  });

  await test.step('a large screen has the party and the log at once', async () => {
    await gm.setViewportSize({ width: 2560, height: 1440 });
    await expect(gm.getByRole('tabpanel')).toContainText('The party');
    await expect(log(gm)).toBeVisible();
    await expect(button(gm, 'Rehearse')).toBeVisible();
  });
});

test('panels are resized, folded and remembered, and none lies on whoever acts', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, () => newBrowser('laptop'));
  const { gm } = table;
  await table.addPlayer('Ben', 'Brogg');
  await table.place('Rat', 2);
  const edge = gm.getByRole('separator', { name: 'Resize the panels' });

  await test.step('a note and a sheet stay beside the map through a fight', async () => {
    await show(gm, 'Journal');
    await button(gm, 'New page').click();
    await gm.getByLabel('Title').fill('Tactics');
    await gm.getByLabel('Text').fill('They flee from fire.');
    await button(gm, /^Save$/).click();
    await button(gm, 'Keep beside the map').click();
    await button(gm, 'Start a fight').click();
    await expect(region(gm, 'Tactics')).toContainText('They flee from fire.');
    await openSheet(gm, 'Monsters', 'Rat 1');
    await show(gm, 'Log');
    await button(gm, 'Order both').click();
    await expect(region(gm, 'Rat 1’s sheet')).toBeVisible();
    await button(gm.getByRole('group', { name: 'Open papers' }), 'Tactics').click();
    await expect(region(gm, 'Tactics')).toBeVisible();
  });

  await test.step('the map brings whoever acts out from under a panel', async () => {
    await gm.mouse.move(500, 200);
    await gm.mouse.down();
    await gm.mouse.move(950, 200, { steps: 3 });
    await gm.mouse.up();
    await expect.poll(() => isInTheClear(gm, 'Rat 1')).toBe(false);
    await goOn(gm);
    await expect.poll(() => isInTheClear(gm, 'Rat 1')).toBe(true);

    const { x, y } = (await edge.boundingBox())!;
    await gm.mouse.move(x + 36, y + 20);
    await gm.mouse.down();
    await gm.mouse.move(x + 36 - 100, y + 20, { steps: 2 });
    await gm.mouse.up();
    await edge.press('ArrowLeft');
    await expect(edge).toHaveAttribute('aria-valuenow', '440');
    await expect.poll(() => isInTheClear(gm, 'Rat 1')).toBe(true);
  });

  await test.step('all of it outlasts a reload', async () => {
    await button(gm, 'Fold the papers').click();
    await gm.reload();
    await expect(edge).toHaveAttribute('aria-valuenow', '440');
    await expect(gm.getByRole('group', { name: 'Open papers' })).toHaveText(/Rat 1\s*Tactics/);
    await expect(region(gm, /Tactics|sheet/)).toHaveCount(0);
    await button(gm, 'Fold the panels').click();
    await gm.reload();
    await expect(gm.getByRole('tab', { name: 'Log' })).toBeVisible();
    await expect(log(gm)).toBeHidden();
    await show(gm, 'Log');
    await expect(log(gm)).toBeVisible();
  });

  await test.step('what is typed, built or closed stays so when the layout changes', async () => {
    const chat = gm.getByLabel('Say or roll something');
    await openSheet(gm, 'Monsters', 'Rat 2');
    await gm.keyboard.press('c');
    for (const [width, words] of [
      [800, 'Half'],
      [1280, ' a line'],
    ] as const) {
      await expect(chat).toBeFocused();
      await gm.keyboard.type(words);
      await gm.setViewportSize({ width, height: 720 });
      await expect(edge).toHaveCount(width < 900 ? 0 : 1);
    }
    await expect(chat).toBeFocused();
    await expect(chat).toHaveValue('Half a line');
    await expect(region(gm, 'Rat 2’s sheet')).toHaveCount(0);

    await show(gm, 'Party');
    await button(gm, 'Add a hero').click();
    await button(gm, 'Build a hero').click();
    await gm.setViewportSize({ width: 800, height: 720 });
    await expect(edge).toHaveCount(0);
    await expect(gm.getByRole('dialog', { name: 'Build a hero' })).toBeVisible();
  });
});

test('a fogged scene that was empty closes in on the first hero', async ({
  server,
  newBrowser,
}) => {
  const { asGm, seatPlayer } = await newTable(server);
  await asGm(async (gm) => {
    await gm.send({ type: 'new-scene', name: 'Moor', size: { width: 60, height: 40 } });
    await gm.send({ type: 'bring-party', scene: gm.seen.table!.scene!.id, at: [30, 20] });
  });
  const ana = await seatPlayer(await newBrowser('phone'), 'Ana', null);
  await ana.locator('canvas').first().waitFor({ state: 'attached' });
  await button(ana, 'Play Brogg').tap();
  await expect.poll(async () => (await centreOf(token(ana, 'Brogg'))).size).toBeGreaterThan(24);
});
