import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  enter,
  centreOf,
  clickToken,
  openSlowTable,
  openTable,
  show,
  token,
} from './fixtures/table.ts';

const cellOf = async (page: Page, name: string) =>
  (await token(page, name).getAttribute('data-cell'))!.split(',').map(Number) as [number, number];

/** Takes a token by the mouse and carries it some cells up, without letting go. */
async function lift(page: Page, name: string, cells: number) {
  const [from, to] = [await centreOf(token(page, name)), await cellWidth(page)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y - cells * to, { steps: 8 });
  return { x: from.x, y: from.y - cells * to };
}

async function cellWidth(page: Page) {
  const [a, b] = [await centreOf(token(page, 'Brogg')), await centreOf(token(page, 'Rat'))];
  return (b.x - a.x) / ((await cellOf(page, 'Rat'))[0] - (await cellOf(page, 'Brogg'))[0]);
}

test('drags show live, players move only their own, and the GM hides', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ben = await table.join('Ben', 'Brogg');
  await table.place('Rat', 1);
  const [x, y] = await cellOf(ben, 'Brogg');
  const rat = await cellOf(ben, 'Rat');

  const rest = (await centreOf(token(gm, 'Brogg'))).y;
  const held = await lift(ben, 'Brogg', 2);
  let shake = 0;
  await expect(async () => {
    await ben.mouse.move(held.x + (shake++ % 2), held.y);
    expect((await centreOf(token(gm, 'Brogg'))).y).toBeLessThan(rest - 20);
  }).toPass();
  await ben.mouse.up();
  await expect(token(gm, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 2}`);

  await lift(ben, 'Rat', 1);
  await ben.mouse.up();
  await lift(gm, 'Brogg', 1);
  await gm.mouse.up();
  await expect(token(ben, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 3}`);
  // That may be the drag, and only a move that is stored outlasts this.
  await ben.reload();
  await expect(token(ben, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 3}`);
  expect(await cellOf(gm, 'Rat')).toEqual(rat);

  await test.step('a move shows at once, and is confirmed when the server is back', async () => {
    await server.stop();
    await token(ben, 'Brogg').press('ArrowDown');
    await expect(token(ben, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 2}`);
    await server.start();
    await expect(token(gm, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 2}`);
  });

  await test.step('a step by key starts where the token stands, not where another holds it', async () => {
    await expect(ben.getByText('Connection lost')).toBeHidden();
    const stood = (await centreOf(token(ben, 'Brogg'))).y;
    const aloft = await lift(gm, 'Brogg', 0.4);
    await expect(async () => {
      await gm.mouse.move(aloft.x + (shake++ % 2), aloft.y);
      expect((await centreOf(token(ben, 'Brogg'))).y).toBeLessThan(stood - 10);
    }).toPass();
    await token(ben, 'Brogg').press('ArrowDown');
    await ben.reload();
    await expect(token(ben, 'Brogg')).toHaveAttribute('data-cell', `${x},${y - 1}`);
    await gm.mouse.up();
  });

  await clickToken(gm, 'Rat');
  await button(gm.getByRole('region', { name: 'Orders' }), 'Hide Rat').click();
  await expect(token(ben, 'Rat')).toHaveCount(0);
  await button(gm.getByRole('region', { name: 'Orders' }), 'Reveal Rat').click();
  await expect(token(ben, 'Rat')).toBeAttached();
});

test('a pinch that starts on a token zooms, and the token stays', async ({
  server,
  newBrowser,
}) => {
  const table = await newTable(server);
  await table.place('Rat', 1);
  const ben = await table.seatPlayer(await newBrowser('phone'), 'Ben', 'Brogg');
  await show(ben, 'Map');
  const [cell, width] = [await cellOf(ben, 'Brogg'), await cellWidth(ben)];
  const { x, y } = await centreOf(token(ben, 'Brogg'));

  const touch = await ben.context().newCDPSession(ben);
  const fingers = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...offsets: number[]) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x, y: y + offset })),
    });
  await fingers('touchStart', 0);
  await fingers('touchStart', 0, 80);
  for (const spread of [10, 25, 40]) await fingers('touchMove', -spread, 80 + spread);
  await fingers('touchEnd');

  await expect.poll(() => cellWidth(ben)).toBeGreaterThan(width * 1.5);
  expect(await cellOf(ben, 'Brogg')).toEqual(cell);
});

test('an imported picture is fitted by its numbers, and waits for the GM to show it', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, link } = await openSlowTable(server, newBrowser);
  const ben = await join('Ben', 'Brogg');
  const art = sharp({ create: { width: 1000, height: 500, channels: 3, background: 'red' } });
  await show(gm, 'Scenes');
  await gm.getByLabel('Import', { exact: true }).setInputFiles({
    name: 'Cellar.png',
    mimeType: 'image/png',
    buffer: await art.png().toBuffer(),
  });
  const fit = gm.getByRole('toolbar', { name: 'Fit the grid' });
  await fit.getByLabel('Columns').fill('16');
  await fit.getByLabel('Columns').press('Enter');
  await expect(fit.getByLabel('Rows')).toHaveValue('8');

  await link.hold();
  await enter(fit.getByLabel('Columns'), '20');
  await enter(fit.getByLabel('Rows'), '11');
  await link.release();
  await expect(fit.getByLabel('Rows')).toHaveAttribute('aria-busy', 'false');
  await expect(fit.getByLabel('Columns')).toHaveValue('20');

  const sent: string[] = [];
  ben.on('request', (request) => request.url().includes('/pictures/') && sent.push(request.url()));
  await button(gm, 'Bring the party here').click();
  await expect(ben.getByRole('navigation', { name: 'Table' })).toContainText('Cellar');
  expect(sent).toEqual([]);
  await button(gm, 'Show all').click();
  await expect.poll(() => sent).not.toEqual([]);
  await expect(button(gm, 'Reveal by hand')).toBeHidden();
});
