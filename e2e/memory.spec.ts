import { expect, test } from './fixtures/index.ts';
import {
  button,
  card,
  choose,
  log,
  openTable,
  plan,
  region,
  say,
  show,
  tableMenu,
  token,
  track,
} from './fixtures/table.ts';

test('a whisper, a correction, a replay, a rewind and the stream view', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, links, place } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Wren', await newBrowser('phone'));
  const tv = await newBrowser();
  await tv.goto(links.spectator.replace('/watch/', '/stream/'));
  await place('Goblin', 2);
  await show(gm, 'Log');

  await test.step('a whisper reaches its player alone', async () => {
    await choose(gm, 'To all', 'Ana');
    await say(gm, 'The left one is the chief');
    await expect(region(ana, 'Notices')).toContainText('The left one is the chief');
    await show(ana, 'Log');
    await say(ana, 'Ready when you are');
    await expect(tv.getByText('Ana Ready when you are')).toBeVisible();
    await expect(tv.getByText('chief')).toHaveCount(0);
  });

  const faces = (title: string) =>
    card(gm, title)
      .getByRole('img', { name: /^d12/ })
      .evaluateAll((dice) => dice.map(({ ariaLabel }) => ariaLabel));

  await test.step('a shot is corrected to another goblin, with the same dice and one arrow', async () => {
    await button(gm, 'Start a fight').click();
    await show(ana, 'Act');
    await plan(ana, 'Long Bow', 'Goblin 1');
    await button(gm, /^(Next|Go on)/).click();
    await button(card(gm, 'Long Bow at Goblin 1'), 'Correct').click();
    await button(gm, 'Missed modifier').click();
    await expect(
      gm
        .getByRole('dialog')
        .getByLabel(/^\s*For/)
        .locator(':checked'),
    ).toHaveText('Wren');
    await button(gm, 'Remove this modifier').click();
    await gm.getByRole('dialog').getByLabel('Target').selectOption({ label: 'Goblin 2' });
    await button(gm, 'Resolve again').click();
    await expect(card(gm, 'Long Bow at Goblin 1')).toContainText('Undone');
    expect(await faces('Long Bow at Goblin 2')).toEqual(await faces('Long Bow at Goblin 1'));
    await show(ana, 'Sheet');
    await button(ana, '9 arrows').click();
    await expect(ana.getByRole('list', { name: 'How it came to be' })).toContainText(
      /Goblin 2.*−1\s*9$/,
    );
  });

  await test.step('the stream shows it, with nothing to press', async () => {
    await expect(tv.getByText('Long Bow at Goblin 2')).toBeVisible();
    await expect(tv.locator('button:not([inert] *), a, input')).toHaveCount(0);
  });

  await test.step('a player replays the fight', async () => {
    await show(ana, 'Map');
    await tableMenu(ana, 'Replay');
    await expect(card(ana, 'Long Bow at Goblin 2')).toBeVisible();
    await button(ana, 'Previous round').click();
    await expect(card(ana, /Long Bow/)).toHaveCount(0);
    await ana.getByLabel('Moment').fill('0');
    await expect(token(ana, 'Wren')).toHaveCount(0);
    for (const speed of [1, 2, 4]) await button(ana, `Speed: ${speed}`).click();
    await button(ana, /^Play$/).click();
    await expect(card(ana, 'Long Bow at Goblin 2')).toBeVisible();
    await expect(log(ana)).toContainText('chief');
    await button(ana, 'Back to the table').click();
  });

  await test.step('the GM previews a point and rewinds to it', async () => {
    await tableMenu(gm, 'Timeline');
    await button(gm.getByRole('list', { name: 'Timeline' }), 'Wren arrives').click();
    await expect(token(gm, 'Goblin 1')).toHaveCount(0);
    await expect(track(ana)).toBeVisible();
    await button(gm, 'Rewind to here').click();
    await expect(region(ana, 'Notices')).toContainText(/The GM undoes \d actions/);
    await expect(token(tv, 'Goblin 1')).toHaveCount(0);
    await button(gm, /^Redo:/).click();
    await expect(track(tv)).toBeVisible();
  });
});

test('someone who returns sees what they missed, and the table travels as a file', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Wren');
  await expect(log(ana)).toContainText('Wren arrives');
  const address = ana.url();
  await ana.goto('about:blank');
  await place('Goblin', 2);
  await button(gm, 'Start a fight').click();
  await show(gm, 'Log');
  for (const text of ['/r 1d6', 'Where is Ana?']) await say(gm, text);
  await expect(log(gm)).toContainText('Where is Ana?');
  await ana.goto(address);
  await button(ana, 'See what you missed').click();
  await expect(region(ana, 'Fights')).toContainText('2 × Goblin');

  await tableMenu(gm, 'Save and export');
  const download = gm.waitForEvent('download');
  await button(gm, 'Export the table').click();
  const file = await (await download).path();
  await button(gm, 'Delete the table').click();
  await button(gm, 'Delete for good').click();
  await expect(ana.getByText('This table has been deleted')).toBeVisible();
  await gm.getByLabel('Import a table').setInputFiles(file);
  await expect(log(gm)).toContainText('Where is Ana?');
  await expect(track(gm)).toContainText('Round 1');
});
