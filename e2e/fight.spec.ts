import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import {
  button,
  card,
  clickToken,
  enter,
  hurt,
  goOn,
  onwardButton,
  openTable,
  phase,
  plan,
  region,
  show,
  token,
  track,
} from './fixtures/table.ts';

const status = (page: Page) => track(page).getByRole('status');

/** Presses the GM's main button until the round is over or the fight is won. */
async function playOut(gm: Page) {
  const round = await track(gm).getByRole('heading').innerText();
  while ((await track(gm).getByRole('heading').innerText()) === round) {
    if ((await onwardButton(gm).innerText()).includes('End fight')) return;
    await goOn(gm);
  }
}

test('a GM, two players and a spectator play a whole fight', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', 'Wren', await newBrowser('phone'));
  const ben = await table.join('Ben', 'Brogg');
  const spectator = await table.watch();
  const everyone = [gm, ana, ben, spectator];

  await test.step('six rats are placed, and the fight starts', async () => {
    await table.place('Rat', 6);
    await expect(spectator.locator('[data-token^="Rat "]')).toHaveCount(6);
    await button(gm, 'Start a fight').click();
    for (const page of everyone) await expect(phase(page)).toContainText('Start');
    await expect(status(spectator)).toHaveText('Waiting for Ana and Ben');
  });

  await test.step('everyone plans at once, from the list or on the map', async () => {
    await plan(ana, 'Long Bow', 'Rat 1');
    await clickToken(ben, 'Rat 2');
    await button(ben, 'Ready: Axe at Rat 2').click();
    // A rat's bite cannot get through scale mail, so the heroes win whatever the dice show.
    await clickToken(gm, 'Brogg');
    await button(gm, 'Order all 6').click();
    await expect(track(gm).getByRole('listitem', { name: 'c3 Melee/Close' })).toContainText(
      'Rat 6',
    );
    await expect(track(spectator).getByRole('listitem', { name: 'c2 Melee' })).toContainText(
      'Brogg',
    );
    await expect(track(spectator)).not.toContainText('Rat');
  });

  await test.step('Wren’s target falls first, so Ana is asked for another', async () => {
    await hurt(gm, 'Monsters', 'Rat 1', 3);
    await expect(token(ben, 'Rat 1')).toHaveAccessibleName('Rat 1, down');
    await show(gm, 'Log');
    await button(track(gm), 'Next').click();
    await expect(region(ana, 'Another target?')).toContainText('Rat 1 is down');
    await expect(status(ben)).toHaveText('Waiting for Ana');
  });

  await test.step('the question outlasts a reload, and the server being killed', async () => {
    await ana.reload();
    await expect(region(ana, 'Another target?')).toBeVisible();
    await server.stop('SIGKILL');
    for (const page of everyone) await expect(page.getByText('Connection lost')).toBeVisible();
    await server.start();
    for (const page of everyone) {
      await expect(page.getByText('Connection lost')).toBeHidden();
      await expect(phase(page)).toContainText('a1');
    }
    await button(region(ana, 'Another target?'), 'Rat 3').click();
    for (const page of everyone) {
      const shot = card(page, 'Long Bow at Rat 3');
      await expect(shot).toContainText('Dexterity 4, Hunter +1 die');
      await expect(shot.getByRole('img', { name: /^d12/ })).toHaveCount(7);
    }
    await expect(card(spectator, 'Long Bow at Rat 3')).not.toContainText('HP');
  });

  await test.step('the GM undoes the shot and redoes it', async () => {
    const shot = await card(ben, 'Long Bow').innerText();
    await show(ana, 'Sheet');
    await expect(region(ana, 'Wren’s sheet')).toContainText('9 arrows');
    await button(card(gm, 'Long Bow'), 'Undo').click();
    await expect(card(ben, 'Long Bow')).toContainText('Undone');
    await expect(region(ana, 'Wren’s sheet')).toContainText('10 arrows');
    await button(card(gm, 'Long Bow'), 'Redo').click();
    await expect(card(ben, 'Long Bow')).toHaveText(shot, { useInnerText: true });
    await expect(region(ana, 'Wren’s sheet')).toContainText('9 arrows');
    await show(ana, 'Act');
  });

  await test.step('a double click on Next plays one turn', async () => {
    await button(track(gm), 'Next').dblclick({ delay: 100 });
    await expect(card(gm, 'Axe at Rat 2')).toBeVisible();
    await gm.reload();
    await expect(phase(gm)).toContainText('c2');
    await expect(card(gm, /Bite/)).toHaveCount(0);
  });

  await test.step('auto-play finishes the round, and waits for the next plans', async () => {
    await button(gm, 'Auto-play').click();
    await expect(track(ana)).toContainText('Plan round 2', { timeout: 60_000 });
    await expect(card(spectator, 'Bite at Brogg').first()).toContainText('Scale Mail −2');
    await button(gm, 'Stop auto-play').click();
  });

  await table.asGm(async (client) => {
    for (const { id, name } of Object.values(client.seen.table!.creatures))
      if (/^Rat [2-5]$/.test(name))
        await client.send({ type: 'rules', command: { type: 'hurt', creature: id, amount: 3 } });
  });
  await expect(gm.getByRole('button', { name: /^Rat \d, down$/ })).toHaveCount(5);

  await test.step('Ana says what Wren does instead of attacking', async () => {
    await button(ana, /^Other/).click();
    await ana.getByLabel('What do you do?').fill('bars the <b>door</b>');
    await button(ana, /^Ready:/).click();
    await button(gm, 'Repeat last').click();
    await button(track(gm), 'Go on without Ben').click();
    await expect(spectator.getByRole('log')).toContainText('b1 Wren bars the <b>door</b>');
    await playOut(gm);
  });

  await test.step('Brogg fights on until the last rat falls', async () => {
    while (!(await button(gm, 'End fight').isVisible())) {
      await expect(track(ben).getByRole('heading')).toHaveText(
        await track(gm).getByRole('heading').innerText(),
      );
      await button(ben.getByRole('group', { name: 'Target' }), /^Rat/)
        .first()
        .click();
      await button(ben, /^(Ready|Again):/).click();
      await button(gm, 'Repeat last').click();
      await expect(button(track(gm), 'Go on without Ana')).toBeVisible();
      await playOut(gm);
    }
    await button(gm, 'End fight').click();
    for (const page of everyone) await expect(track(page)).toBeHidden();
    await expect(spectator.getByRole('log')).toContainText('The fight is over');
    await expect(spectator.getByRole('button', { name: /^Rat \d, down$/ })).toHaveCount(6);
  });

  await test.step('the spectator reads a party sheet, and can change nothing', async () => {
    await show(spectator, 'Party');
    await button(spectator.getByRole('listitem', { name: 'Brogg' }), 'Brogg').click();
    await expect(region(spectator, 'Brogg’s sheet')).toContainText('Ogre Fighter');
    await expect(region(spectator, 'Brogg’s sheet').locator('input, select')).toHaveCount(0);
  });
});

test('a fight works with no map, and the GM reorders a tie', async ({ server, newBrowser }) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ben = await table.join('Ben', 'Brogg', await newBrowser('phone'));
  await button(gm, /^Scene:/).click();
  await gm.getByRole('menuitem', { name: 'Play without a map' }).click();
  await table.place('Rat', 2);
  await button(gm, 'Start a fight').click();
  await show(ben, 'Map');
  await token(ben, 'Rat 2').click();
  await button(ben, 'Ready: Axe at Rat 2').click();
  await expect(token(gm, 'Brogg')).toContainText('Rat 2');

  await button(gm, 'Order both').click();
  const rats = track(gm).getByRole('listitem', { name: 'c3' }).getByRole('listitem');
  await expect(rats).toHaveText(['Rat 1, foe', 'Rat 2, foe']);
  await rats.last().dragTo(rats.first());
  await expect(rats).toHaveText(['Rat 2, foe', 'Rat 1, foe']);
  await button(gm, 'More for this fight').click();
  await gm.getByRole('menuitem', { name: 'Reorder ties' }).click();
  await button(gm, 'Rat 1 earlier').click();
  await gm.keyboard.press('Escape');
  await expect(rats).toHaveText(['Rat 1, foe', 'Rat 2, foe']);

  await button(track(gm), 'Next').click();
  await show(ben, 'Log');
  await expect(card(ben, 'Axe at Rat 2')).toBeVisible();
});

test('the GM plays a phase at one press, and hurts a whole selection', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ben = await table.join('Ben', 'Brogg');
  await table.place('Rat', 3);
  await show(gm, 'Log');
  await button(gm, 'Start a fight').click();
  await button(gm, 'Order all 3').click();
  await gm.keyboard.press('Shift+N');
  await expect(button(gm, 'Play the phase')).toHaveAttribute('aria-pressed', 'true');
  await button(track(gm), 'Go on without Ben').click();
  await expect(button(track(gm), 'Next round')).toBeVisible();
  await expect(button(gm, 'Play the phase')).toBeDisabled();
  await expect(card(ben, 'Bite at Brogg').last()).toContainText('Rat 3');

  await gm.keyboard.down('Shift');
  for (const rat of ['Rat 1', 'Rat 2', 'Rat 3']) await clickToken(gm, rat);
  await gm.keyboard.up('Shift');
  await button(gm, 'Damage or heal').click();
  await expect(gm.getByLabel('Amount')).toBeFocused();
  await enter(gm.getByLabel('Amount'), '1d4+2');
  await expect(card(ben, 'Damage to Rat 1, Rat 2 and Rat 3')).toContainText('3 down');
  await button(card(gm, 'Damage to'), 'Undo').click();
  await expect(ben.getByRole('button', { name: /^Rat \d, unhurt$/ })).toHaveCount(3);
});
