import { consoleErrors, expect, test } from './fixtures/index.ts';
import { clickAt, colourAt, dragOver, pickTool, pixelOf } from './fixtures/map.ts';
import { button, centreOf, openTable, show, token } from './fixtures/table.ts';

test('a GM paints a region, and a player’s drag of the party’s marker moves the clock', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, addPlayer } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg');
  await addPlayer('Ben', 'Wren');
  const errors = consoleErrors(gm, ana);

  await show(gm, 'Scenes');
  await button(gm.getByRole('tabpanel'), 'Region').click();
  await pickTool(gm, 'Water');
  await gm.getByLabel('Paint with').selectOption('Box');
  await dragOver(gm, [3.5, 3.5], [6.5, 6.5]);
  const isBlue = async () => {
    const [red = 0, , blue = 0] = await colourAt(gm, [5.1, 5.2]);
    return blue > red;
  };
  await expect.poll(isBlue).toBe(true);
  await gm.keyboard.press('Control+z');
  await expect.poll(isBlue).toBe(false);

  await gm.getByLabel('Paint with').selectOption('Brush');
  await pickTool(gm, 'Road');
  const touches = await gm.context().newCDPSession(gm);
  for (const [type, column] of [
    ['touchStart', 8.5],
    ['touchMove', 12.5],
    ['touchMove', 16.5],
  ] as const) {
    const [x, y] = await pixelOf(gm, [column, 10.9]);
    await touches.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pickTool(gm, 'Village');
  await clickAt(gm, [13.5, 10.9]);
  await gm.getByLabel('Pace on roads').fill('4');
  await gm.keyboard.press('Enter');
  await button(gm, 'Bring the party here').first().click();

  const marker = token(ana, 'The party');
  await expect(marker).toHaveAttribute('data-cell', '10,10.392');
  await expect(ana.locator('[data-token]')).toHaveCount(1);
  const { x, y } = await centreOf(marker);
  await ana.mouse.move(x, y);
  await ana.mouse.down();
  await ana.mouse.move(...(await pixelOf(ana, [13.5, 10.9])), { steps: 3 });
  await ana.mouse.up();
  await expect(token(gm, 'The party')).toHaveAttribute('data-cell', '13,10.392');
  await expect(ana.getByText('The party travels 18 miles by road').first()).toBeVisible();
  await expect(ana.getByText('After 4 h 30 min, it is 12:30 on Day 1').first()).toBeVisible();

  await ana.keyboard.press('Control+z');
  await expect(token(gm, 'The party')).toHaveAttribute('data-cell', '10,10.392');
  expect(errors).toEqual([]);
});
