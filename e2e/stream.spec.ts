import sharp from 'sharp';
import { expect, test } from './fixtures/index.ts';
import { button, enter, openTable, say, show, tableMenu } from './fixtures/table.ts';

test('the stream shows each line once, no remark made aside, and a picture whole', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm, links } = table;
  const dialog = gm.getByRole('dialog');
  const fan = await table.watch();
  const tv = await newBrowser();
  await tv.goto(links.spectator.replace('/watch/', '/stream/'));

  await show(gm, 'Log');
  await say(gm, 'The door creaks');
  await expect(tv.locator('aside').getByText('The door creaks')).toHaveCount(1);

  const remark = fan.getByLabel('Say something');
  await show(fan, 'Chat');
  await fan.getByLabel('Your name').fill('Zed');
  await enter(remark, 'It is a mimic');
  await expect(remark).toBeEmpty();
  await remark.fill('So is the mimic’s');
  await tableMenu(gm, 'Spectators');
  await button(dialog, /^Shown/).click();
  await expect(button(dialog, /^Shown/)).toHaveAttribute('aria-pressed', 'true');
  await gm.keyboard.press('Escape');
  await remark.pressSequentially(' key');
  await remark.press('Enter');
  await expect(fan.getByText('The whole table reads this.')).toBeVisible();
  await enter(remark, 'Bravo');
  await expect(tv.locator('aside').getByText('Bravo')).toBeVisible();
  await expect(tv.getByText('mimic')).toHaveCount(0);

  const buffer = await sharp({
    create: { width: 600, height: 1200, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  await show(gm, 'Journal');
  await button(gm, 'New page').click();
  await dialog.getByLabel('Title').fill('The tower');
  await dialog.getByLabel('Text').fill('It leans.\n\nNobody has climbed it.\n\n');
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'tower.png', mimeType: 'image/png', buffer });
  await expect(dialog.getByLabel('Text')).toContainText('picture:');
  await button(dialog, /^Save$/).click();
  await button(dialog, 'Show to everyone').click();
  await expect(tv.locator('article img')).toBeInViewport({ ratio: 0.999 });
  await gm.keyboard.press('Escape');
  await tableMenu(gm, 'Save and export');
  await expect(dialog).toContainText('players’ too');
  await gm.evaluate(() => {
    for (const k of Object.keys(localStorage)) if (k.endsWith('host')) localStorage.removeItem(k);
  });
  await gm.setViewportSize({ width: 390, height: 844 });
  await gm.reload();
  await tableMenu(gm, 'Save and export');
  await expect(dialog).toContainText('left out');
});

test('an overlay shows the chosen parts on a transparent ground, and outlasts a restart', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  await table.addPlayer('Ana', 'Wren');
  await button(gm, 'Start a fight').click();
  await show(gm, 'Log');
  await say(gm, '/r 2d6');
  await tableMenu(gm, 'Stream overlay');
  const preview = gm.frameLocator('iframe');
  await expect(preview.locator('article')).toBeAttached();
  const link = await gm.getByLabel('Overlay link').inputValue();
  await gm.getByRole('checkbox', { name: 'The latest roll' }).click();
  await expect(gm.getByLabel('Overlay link')).toHaveValue(link.replace('#', '?off=roll#'));
  await expect(preview.locator('li')).toContainText('Wren');
  await expect(preview.locator('article')).toHaveCount(0);
  await gm.keyboard.press('Escape');
  const fan = await table.watch();
  await tableMenu(fan, 'Stream overlay');
  await expect(fan.getByLabel('Overlay link')).toHaveValue(link);
  await fan.close();

  const obs = await newBrowser('desktop', { viewport: { width: 1920, height: 1080 } });
  const covered = async () => {
    const { channels } = await sharp(await obs.screenshot({ omitBackground: true })).stats();
    return (channels[3]?.mean ?? 255) / 255;
  };
  await obs.goto(link);
  await expect(obs.locator('main')).toContainText(/Round 1.*2d6.*Wren\s*20\/20/s);
  expect(await covered()).toBeLessThan(0.12);

  const words = await obs.locator('body').innerText();
  await server.stop('SIGKILL');
  await expect(gm.getByText('Connection lost')).toBeVisible();
  expect(await obs.locator('body').innerText()).toBe(words);
  await server.start();
  await say(gm, '/r 1d20');
  await expect(obs.locator('article')).toContainText('1d20');

  await obs.goto(link.replace(/#.*/, ''));
  await obs.waitForLoadState('networkidle');
  expect(await covered()).toBe(0);
});
