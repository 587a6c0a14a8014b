import sharp from 'sharp';
import { consoleErrors, expect, type NewBrowser, test } from './fixtures/index.ts';
import { button, enter, log, openTable, say, show, tableMenu, token } from './fixtures/table.ts';

test('under a path, nothing is asked for outside it and nothing is missing', async ({
  server,
  newBrowser,
}) => {
  const moveTo = async (path: string) => {
    await server.stop();
    await server.start('--public-url', server.origin + path);
  };
  await moveTo('/games/vtt');
  const home = `${server.origin}/games/vtt/`;
  const strays: string[] = [];
  const errors: string[][] = [];
  const watchedBrowser: NewBrowser = async (screen) => {
    const page = await newBrowser(screen);
    const check = (url: string) =>
      /^(blob|data):/.test(url) || url.replace(/^ws/, 'http').startsWith(home) || strays.push(url);
    page.on('websocket', (socket) => check(socket.url()));
    page.on('request', (request) => check(request.url()));
    page.on('response', (response) => response.status() === 404 && strays.push(response.url()));
    errors.push(consoleErrors(page));
    return page;
  };

  const { gm, links, join } = await openTable(server, watchedBrowser);
  expect(links.player).toContain(`${home}join/`);
  const ana = await join('Ana', 'Wren');
  await say(ana, 'Under the stairs');

  const art = sharp({ create: { width: 600, height: 400, channels: 3, background: 'red' } });
  const tile = gm.waitForResponse((response) => response.url().includes('/pictures/'));
  await show(gm, 'Scenes');
  await gm.getByLabel('Import', { exact: true }).setInputFiles({
    name: 'Cellar [12x8].png',
    mimeType: 'image/png',
    buffer: await art.png().toBuffer(),
  });
  expect((await tile).status()).toBe(200);

  await tableMenu(gm, 'Stream overlay');
  await expect(gm.frameLocator('iframe').locator('li')).toContainText('Wren');
  expect(await gm.getByLabel('Overlay link').inputValue()).toContain(`${home}overlay/`);
  await gm.keyboard.press('Escape');

  await tableMenu(gm, 'Save and export');
  const download = gm.waitForEvent('download');
  await button(gm, 'Export the table').click();
  expect((await download).suggestedFilename()).toMatch(/\.dodeca$/);

  await ana.reload();
  expect(ana.url()).toContain(`${home}table/`);
  await expect(log(ana)).toContainText('Under the stairs');
  await ana.getByRole('link', { name: 'Your tables' }).click();
  await expect(ana).toHaveURL(home);
  await button(ana, 'Join with a link').first().click();
  await enter(ana.getByLabel('Paste the link'), links.player);
  await expect(token(ana, 'Wren')).toBeAttached();
  expect([...strays, ...errors.flat()]).toEqual([]);

  // The same host and port, so the same storage, of which a server at the root sees nothing.
  await Promise.all([gm.goto('about:blank'), ana.close()]);
  await moveTo('');
  await gm.goto(server.origin);
  await expect(gm.getByText('No tables in this browser')).toBeVisible();
});
