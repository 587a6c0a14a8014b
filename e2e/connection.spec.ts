import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { button, hurt, openSheet, openTable, plan, show, token, track } from './fixtures/table.ts';

test('with WebSockets blocked it plays by polling, and shows a dead connection', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const page = await newBrowser();
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  const polled = page.waitForRequest(/transport=polling/);
  const ben = await table.join('Ben', 'Brogg', page);
  await polled;
  await hurt(table.gm, 'Party', 'Brogg', 1);
  await expect(token(ben, 'Brogg')).toHaveAccessibleName('Brogg, hurt');

  await server.stop();
  await expect(ben.getByRole('alert').filter({ hasText: 'Connection lost' })).toBeVisible();
  await server.start();
  await hurt(table.gm, 'Party', 'Brogg', 15);
  await expect(token(ben, 'Brogg')).toHaveAccessibleName('Brogg, badly hurt');
  await expect(ben.getByText('Connection lost')).toBeHidden();
});

test('text, caret and focus stay while others act', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', 'Wren');
  const ben = await table.join('Ben', 'Brogg');
  await table.place('Rat', 2);
  await button(gm, 'Start a fight').click();

  await button(ben, /^Other/).click();
  const words = ben.getByLabel('What do you do?');
  await words.pressSequentially('bars door');
  for (let step = 0; step < 4; step++) await ben.keyboard.press('ArrowLeft');

  await plan(ana, 'Long Bow', 'Rat 1');
  await hurt(gm, 'Party', 'Brogg', 2);
  await button(track(gm), /^Go on/).click();
  await expect(ben.getByRole('log')).toContainText('Long Bow at Rat 1');
  await server.stop();
  await expect(ben.getByText('Connection lost')).toBeVisible();
  await server.start();
  await expect(ben.getByText('Connection lost')).toBeHidden();

  await ben.keyboard.type('the ');
  await expect(words).toBeFocused();
  await expect(words).toHaveValue('bars the door');

  await test.step('and so does a number that the GM is changing', async () => {
    const strength = (await openSheet(gm, 'Party', 'Brogg')).getByLabel('Strength');
    await strength.fill('7');
    await button(ben, /^Ready:/).click();
    await expect(track(gm).getByRole('listitem', { name: 'b1' })).toContainText('Brogg');
    await expect(strength).toBeFocused();
    await gm.keyboard.press('Enter');
    await expect(ben.getByRole('log')).toContainText('Brogg’s Strength from 4 to 7');
  });
});

test.describe('on a first visit', () => {
  test.use({ firstVisit: true });

  test('a panel that is opened during an outage appears once the server is back', async ({
    server,
    newBrowser,
  }) => {
    const { gm } = await openTable(server, newBrowser);
    await show(gm, 'Monsters');
    await button(gm, 'New monster').waitFor();
    await server.stop();
    const failed = gm.waitForEvent('requestfailed', (request) =>
      request.url().includes('/assets/'),
    );
    await show(gm, 'Journal');
    await failed;
    await server.start();
    await button(gm, 'New page').click();
    await expect(gm.getByRole('dialog').getByLabel('Title')).toBeVisible();
  });

  test('a phone’s first menu opens during an outage', async ({ server, newBrowser }) => {
    const { seatPlayer } = await newTable(server);
    const ana = await newBrowser('phone');
    await ana.clock.install();
    const fetched = ana.waitForEvent(
      'requestfinished',
      (request) => request.resourceType() === 'script' && request.url().includes('MenuList'),
    );
    await seatPlayer(ana, 'Ana', 'Brogg');
    await show(ana, 'Log');
    await ana.clock.fastForward(6000);
    await fetched;
    await server.stop();
    await button(ana, 'To all').tap();
    await expect(ana.getByRole('menuitem', { name: 'Everyone' })).toBeVisible();
  });
});
