import { expect, test } from './fixtures/index.ts';
import { clickAt, dragOver, overhear, pickTool } from './fixtures/map.ts';
import { button, log, openTable, region, show, token } from './fixtures/table.ts';

test('a hero springs a trap that the GM has drawn, and asks to take the stairs alone', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, () => newBrowser('laptop'));
  const { gm } = table;
  const ana = await newBrowser('phone');
  const heard = overhear(ana);
  await table.join('Ana', 'Wren', ana);
  await table.addPlayer('Ben', 'Brogg');
  await show(ana, 'Map');
  const wren = token(gm, 'Wren');
  const [x, y] = (await wren.getAttribute('data-cell'))!.split(',').map(Number) as [number, number];
  const east = (cells: number): [number, number] => [x + cells + 0.5, y + 0.5];
  const alerts = region(gm, 'Alerts');

  await test.step('the GM draws a pit and links the hall to a cellar', async () => {
    await pickTool(gm, 'Triggers', 'By a box');
    await dragOver(gm, east(1), east(2));
    const form = gm.getByRole('dialog', { name: 'Trigger' });
    await form.getByLabel('Name').fill('Spiked pit');
    for (const name of ['Pause the game', 'Ask for a roll'])
      await form.getByRole('switch', { name }).click();
    await form.getByLabel('Roll', { exact: true }).selectOption('Acrobatics');
    await form.getByLabel('Target number').fill('6');
    await button(form, 'Save').click();
    await expect(button(gm, 'Trigger: Spiked pit')).toBeAttached();

    await show(gm, 'Scenes');
    await button(gm.getByRole('tabpanel'), 'Dungeon').click();
    await expect(gm.getByRole('toolbar', { name: 'Building' })).toBeVisible();
    await dragOver(gm, [10.5, 10.5], [15.5, 16.5]);
    await expect(button(gm, /^Undo: Floor/)).toBeVisible();
    await pickTool(gm, 'Stairs and exits', 'Stairs');
    await clickAt(gm, [12.5, 12.5]);
    await gm.getByLabel('Leads to').selectOption({ label: 'To The Pillared Hall' });
    await expect(wren).toBeAttached();
    await clickAt(gm, east(4));
    await expect(ana.getByRole('img', { name: 'Stairs', exact: true })).toBeAttached();
    await clickAt(gm, east(4));
    await gm.getByLabel('Way through').selectOption('Ask me first');
    await button(gm.getByRole('dialog'), 'Save').click();
    await button(gm, 'Done').click();
    await show(gm, 'Log');
  });

  await test.step('she stops in the pit, rolls, and waits out the pause', async () => {
    await dragOver(ana, east(0), east(4));
    await expect(log(gm)).toContainText('Wren springs Spiked pit');
    await expect(wren).toHaveAttribute('data-cell', `${x + 1},${y}`);
    await expect(region(ana, 'Alerts')).toContainText('The game is paused');
    await button(ana, /^Roll \dd12/).click();
    await show(ana, 'Map');
    await token(ana, 'Wren').press('ArrowRight');
    await expect(ana.getByText('That has to wait until the GM resumes it.')).toBeVisible();
    await expect(button(gm, 'Trigger: Spiked pit, spent')).toBeAttached();
    await gm.keyboard.press('b');
    await expect(region(ana, 'Alerts')).toBeEmpty();
  });

  await test.step('the GM lets her go, and stays with the others', async () => {
    for (let step = 0; step < 3; step++) await token(ana, 'Wren').press('ArrowRight');
    await expect(button(ana, 'Go alone')).toBeVisible();
    await button(ana, 'Go alone').click();
    await expect(ana.getByText('waits for the GM’s word')).toBeVisible();
    await expect(alerts).toContainText('Wren wants to take the stairs to Scene 2, alone.');
    expect(heard()).not.toMatch(/spiked|Scene 2/i);
    await button(alerts, 'Let them go').click();
    await expect(token(ana, 'Wren')).toHaveAttribute('data-cell', '12,12');
    await expect(wren).toHaveCount(0);
    await expect(token(gm, 'Brogg')).toBeAttached();
    await expect(button(ana, 'Back by the stairs')).toBeVisible();
    await button(ana, 'Back by the stairs').click();
    await button(ana, 'Take the stairs').click();
    await expect(log(gm)).toContainText('Wren rejoins Brogg');
  });
});
