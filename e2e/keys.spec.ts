import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { button, clickToken, openTable, region, show, token } from './fixtures/table.ts';

/** As a keyboard of another layout reports it. Playwright's own is American. */
const press = (page: Page, init: KeyboardEventInit) =>
  page.evaluate((key) => {
    const event = new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true });
    document.activeElement!.dispatchEvent(event);
  }, init);

test('keys act on the open scene alone, on any layout, and not while composing', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Wren');
  const told = (words: string | RegExp) => expect(region(gm, 'Notices')).toContainText(words);
  await place('Goblin', 2);

  await test.step('Delete spares a hero, and a Russian Ctrl+Z says what it undid', async () => {
    await clickToken(gm, 'Goblin 1');
    await gm.keyboard.down('Shift');
    await clickToken(gm, 'Wren');
    await gm.keyboard.up('Shift');
    await gm.keyboard.press('Control+c');
    await gm.keyboard.press('Delete');
    await told('The heroes stay');
    await expect(token(ana, 'Goblin 1')).toHaveCount(0);
    await expect(token(ana, 'Wren')).toBeAttached();
    await press(gm, { key: 'я', code: 'KeyZ', ctrlKey: true });
    await told(/Undone: .*Goblin 1/);
    await expect(token(ana, 'Goblin 1')).toBeAttached();
  });

  await test.step('in a scene being prepared, nothing reaches the players’', async () => {
    await show(gm, 'Scenes');
    await button(gm.getByRole('tabpanel'), 'Dungeon').click();
    await expect(token(gm, 'Wren')).toHaveCount(0);
    await gm.evaluate(() => (document.activeElement as HTMLElement).blur());
    await gm.keyboard.press('Backspace');
    await gm.keyboard.press('Control+v');
    await expect(token(gm, 'Goblin A')).toBeAttached();

    const [x, y] = (await token(ana, 'Wren').getAttribute('data-cell'))!.split(',').map(Number);
    await token(ana, 'Wren').press('ArrowUp');
    await expect(ana.getByRole('button', { name: /^Take back/ })).toBeVisible();
    await gm.keyboard.press('Control+z');
    await expect(token(gm, 'Goblin A')).toHaveCount(0);
    await button(gm, 'Back to them').click();
    await expect(token(gm, 'Wren')).toHaveAttribute('data-cell', `${x},${y! - 1}`);
    await expect(gm.locator('[data-token]')).toHaveCount(3);
  });

  await test.step('a single key works by its place, and an input method keeps its own', async () => {
    const chat = ana.getByLabel('Say or roll something');
    await show(ana, 'Log');
    await press(ana, { key: 'с', code: 'KeyC' });
    await expect(chat).toBeFocused();

    await gm.keyboard.press('?');
    const help = gm.getByRole('dialog', { name: 'Help' });
    await expect(help).toContainText('Copy the selected tokens');
    await press(gm, { key: 'Escape', code: 'Escape', isComposing: true });
    await help.getByRole('switch', { name: 'Shortcuts of a single key' }).click();
    await gm.keyboard.press('Escape');
    await expect(help).toBeHidden();
  });
});
