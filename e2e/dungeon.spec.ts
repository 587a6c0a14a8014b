import sharp from 'sharp';
import { expect, test } from './fixtures/index.ts';
import { clickAt, colourAt, dragOver, overhear, pickTool, pixelOf } from './fixtures/map.ts';
import { button, openTable, placeFromBestiary, show, token } from './fixtures/table.ts';

const menuItem = (page, name: string) => page.getByRole('menuitem', { name });
const brightness = async (page, place) => Math.max(...(await colourAt(page, place)));

test('the GM draws two rooms, and a player opens the door and only then gets the monster', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await newBrowser();
  const heard = overhear(ana);
  await table.join('Ana', 'Wren', ana);

  await show(gm, 'Scenes');
  await button(gm.getByRole('tabpanel'), 'Dungeon').click();
  await expect(gm.getByRole('toolbar', { name: 'Building' })).toBeVisible();
  await dragOver(gm, [10.5, 10.5], [15.5, 16.5]);
  await dragOver(gm, [20.5, 10.5], [26.5, 16.5]);
  await pickTool(gm, 'Corridor');
  await dragOver(gm, [15.5, 13.5], [20.5, 13.5]);
  await pickTool(gm, 'Door');
  await clickAt(gm, [16.2, 13.5]);
  await pickTool(gm, 'GM note');
  await clickAt(gm, [12, 11]);
  await gm.getByRole('textbox', { name: 'Text' }).fill('A loose flagstone');
  await button(gm, 'Save').click();
  await pickTool(gm, 'Select and move');
  await clickAt(gm, [23.5, 13.5], { button: 'right' });
  await menuItem(gm, 'Monsters arrive here').click();
  await placeFromBestiary(gm, 'Toll Troll', 1);
  await expect(token(gm, 'Toll Troll')).toHaveAttribute('data-cell', '23,13');
  await expect(ana.getByText('The Pillared Hall')).toBeVisible();

  await button(gm, 'Bring the party here').click();
  await expect(button(ana, 'Door, shut')).toHaveCount(1);
  await expect.poll(() => brightness(ana, [12.5, 11.5])).toBeGreaterThan(120);
  expect(await brightness(ana, [17.5, 13.5])).toBeLessThan(50);
  await dragOver(
    ana,
    [
      ...(await token(ana, 'Wren').getAttribute('data-cell'))!
        .split(',')
        .map((at) => Number(at) + 0.5),
    ],
    [14.5, 13.5],
  );
  await expect(token(gm, 'Wren')).toHaveAttribute('data-cell', '14,13');
  await ana.keyboard.press('ArrowRight');
  await ana.keyboard.press('ArrowRight');
  await expect(ana.getByText('Wren can find no way there.')).toBeVisible();
  expect(heard()).toContain('Scene 2');
  expect(heard()).not.toMatch(/troll|flagstone/i);

  await clickAt(ana, [16, 13.5]);
  await expect(token(ana, 'Toll Troll')).toBeAttached();
  await expect.poll(() => brightness(ana, [17.5, 13.5])).toBeGreaterThan(120);
  expect(heard()).toMatch(/troll/i);

  await test.step('the GM sees it through her eyes', async () => {
    await expect(button(gm, /^Note: A loose/)).toBeAttached();
    await button(gm, 'View as').click();
    await menuItem(gm, 'Ana').click();
    await expect(button(gm, /^As Ana/)).toBeVisible();
    await expect(button(gm, /^Note:/)).toHaveCount(0);
    await button(gm, /^As Ana/).click();
    await button(gm, /^Undo/).first().click();
    await expect(token(ana, 'Toll Troll')).toHaveCount(0);
  });
});

test('a picture of 9046 × 12050 shows, lined up, on a phone too', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const phone = await table.join('Ben', 'Brogg', await newBrowser('phone'));
  await show(phone, 'Map');

  // Blue, but for the last cell of 45 × 60.
  const paint = (width: number, height: number, background: string) =>
    ({ create: { width, height, channels: 3, background } }) as const;
  const buffer = await sharp(paint(201, 201, 'red'))
    .extend({ left: 8845, top: 11_849, background: 'blue' })
    .jpeg({ optimiseCoding: false })
    .toBuffer();
  await show(gm, 'Scenes');
  await gm
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'Citadel [45x60].jpg', mimeType: 'image/jpeg', buffer });
  await expect(gm.getByRole('progressbar')).toBeVisible();
  await expect(button(gm, 'Bring the party here')).toBeVisible({ timeout: 120_000 });
  await clickAt(gm, [42.5, 57.5], { button: 'right' });
  await menuItem(gm, 'Put the party here').click();
  await expect(token(phone, 'Brogg')).toHaveAttribute('data-cell', '42,57');
  await button(gm, 'Show all').click();

  const hue = async (place) => {
    const [red, , blue] = await colourAt(phone, place);
    return red! > 180 ? 'red' : blue! > 180 ? 'blue' : 'neither';
  };
  const around = () =>
    Promise.all(
      [
        [44.1, 59.1],
        [44.9, 59.9],
        [43.9, 59.5],
        [44.5, 58.9],
      ].map(hue),
    );
  await expect.poll(around).toEqual(['red', 'red', 'blue', 'blue']);
});

test('tokens are boxed, moved, copied and dressed, and the table draws, measures and pings', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', 'Wren');
  await table.place('Goblin', 3);
  const cellOf = async (name: string) =>
    (await token(ana, name).getAttribute('data-cell'))!.split(',').map(Number);
  const [[x, y], other] = [await cellOf('Goblin 1'), await cellOf('Goblin 2')];

  await gm.keyboard.down('Shift');
  await dragOver(gm, [x - 1, y - 2.2], [x + 1.5, y + 3]);
  await gm.keyboard.up('Shift');
  await dragOver(gm, [x + 0.5, y + 0.5], [x - 1.5, y + 0.5]);
  await expect(token(ana, 'Goblin 2')).toHaveAttribute('data-cell', `${other[0] - 2},${other[1]}`);
  await gm.keyboard.press('Control+c');
  await gm.keyboard.press('Control+v');
  await expect(token(ana, 'Goblin 6')).toBeAttached();
  await gm.keyboard.press('Delete');
  await expect(token(ana, 'Goblin 1')).toHaveCount(0);
  await gm.keyboard.press('Control+z');
  await expect(token(ana, 'Goblin 1')).toBeAttached();

  const [wrenX, wrenY] = await cellOf('Wren');
  await clickAt(ana, [wrenX + 0.5, wrenY + 0.5], { button: 'right' });
  await menuItem(ana, 'Picture').click();
  const buffer = await sharp({
    create: { width: 90, height: 60, channels: 3, background: '#00ff00' },
  })
    .png()
    .toBuffer();
  await ana
    .getByLabel('Upload a picture')
    .setInputFiles({ name: 'wren.png', mimeType: 'image/png', buffer });
  await expect
    .poll(async () => (await colourAt(gm, [wrenX + 0.5, wrenY + 0.5]))[1])
    .toBeGreaterThan(240);
  await button(ana, 'Done').click();

  const spot = [wrenX + 2.5, wrenY + 2.5];
  const floor = await colourAt(gm, spot);
  await pickTool(ana, 'Draw', 'Line');
  await dragOver(ana, [spot[0] - 1, spot[1]], [spot[0] + 1, spot[1]]);
  await expect.poll(() => colourAt(gm, spot)).toEqual([111, 214, 194]);
  await pickTool(ana, 'Rub out');
  await clickAt(ana, spot);
  await expect.poll(() => colourAt(gm, spot)).toEqual(floor);

  await pickTool(ana, 'Ruler');
  await ana.mouse.move(...(await pixelOf(ana, [spot[0] - 1, spot[1]])));
  await ana.mouse.down();
  await expect(async () => {
    await ana.mouse.move(...(await pixelOf(ana, [spot[0] + 1 + Math.random() / 4, spot[1]])));
    expect(await colourAt(gm, spot)).toEqual([111, 214, 194]);
  }).toPass();
  await ana.mouse.up();

  await clickAt(gm, spot, { button: 'right' });
  const before = await pixelOf(ana, spot);
  await menuItem(gm, 'Bring everyone here').click();
  await expect.poll(() => pixelOf(ana, spot)).not.toEqual(before);
});

test('a wall is split, moved and made a window, and a room’s side gets an alcove', async ({
  server,
  newBrowser,
}) => {
  const { gm } = await openTable(server, newBrowser);
  await show(gm, 'Scenes');
  await button(gm.getByRole('tabpanel'), 'Dungeon').click();
  await expect(gm.getByRole('toolbar', { name: 'Building' })).toBeVisible();
  await dragOver(gm, [10.5, 10.5], [19.5, 17.5]);
  await pickTool(gm, 'Wall');
  await dragOver(gm, [12, 13], [18, 13]);
  await expect(button(gm, /^Undo: A wall is added/)).toBeVisible();

  await pickTool(gm, 'Edit walls');
  await clickAt(gm, [16, 13]);
  await button(gm, 'Split').click();
  await expect(button(gm, /^Undo: A wall is split/)).toBeVisible();
  await dragOver(gm, [14, 13], [14, 15]);
  await expect(button(gm, /^Undo: Walls and doors are moved/)).toBeVisible();
  // The other half has stretched from 16,15 to 18,13.
  await clickAt(gm, [17, 14]);
  await gm.getByLabel('Kind', { exact: true }).selectOption('Window');
  await expect(gm.locator('[data-door="17,14"]')).toHaveAccessibleName(/^Window/);

  await clickAt(gm, [20, 12.5]);
  await button(gm, 'Split').click();
  await dragOver(gm, [20, 12.5], [23, 12.5]);
  await expect.poll(() => brightness(gm, [22.3, 12.4])).toBeGreaterThan(120);
  expect(await brightness(gm, [22.5, 15.5])).toBeLessThan(80);
});
