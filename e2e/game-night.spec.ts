import type { Page } from '@playwright/test';
import { buildMagicUser } from './fixtures/builder.ts';
import { consoleErrors, expect, test } from './fixtures/index.ts';
import { map } from './fixtures/map.ts';
import { cue, fightToTheEnd, goTo, story } from './fixtures/story.ts';
import {
  button,
  card,
  choose,
  log,
  openSheet,
  region,
  show,
  tableMenu,
  token,
  track,
} from './fixtures/table.ts';

/** Counts the real clicks and taps in a page, across its navigations. Each call gives those since the last. */
async function clickCounter(page: Page) {
  let clicks = 0;
  await page.exposeFunction('counted', () => clicks++);
  await page.addInitScript(() => addEventListener('pointerup', () => window.counted(), true));
  return async () => {
    // It arrives after all that are on their way.
    await page.evaluate(() => window.counted());
    const real = clicks - 1;
    clicks = 0;
    return real;
  };
}

test('a whole evening in the Crypt of the Bone King', async ({ server, newBrowser }) => {
  test.slow();
  const [gm, ana, sam, tv] = [
    await newBrowser(),
    await newBrowser('phone'),
    await newBrowser('phone'),
    await newBrowser(),
  ];
  const errors = consoleErrors(gm, ana, sam, tv);
  const [gmClicks, anaTaps] = [await clickCounter(gm), await clickCounter(ana)];
  const sheet = region(sam, 'Mira’s sheet');
  let link = '';

  async function sitDown(page: Page, name: string) {
    await page.goto(link);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Take a seat').tap();
  }

  await test.step('one button starts it, and a link seats a hero over plain HTTP', async () => {
    await gm.goto(server.hostLink);
    await button(gm, 'Start the adventure').click();
    await expect(story(gm)).toContainText('unhooked the village bell');
    await button(gm, 'Copy the link for friends').click();
    link = (await gm.getByRole('textbox', { name: 'Link for friends' }).inputValue()).replace(
      'localhost',
      'dodeca.test',
    );

    await sitDown(ana, 'Ana');
    await button(ana, 'Play Brogg').tap();
    await expect(ana.getByLabel('Hint', { exact: true })).toContainText('Drag your token');
    expect([await gmClicks(), await anaTaps(), await ana.evaluate(() => isSecureContext)]).toEqual([
      2,
      2,
      false,
    ]);

    await button(gm, 'Invite').click();
    await tv.goto(await gm.getByRole('textbox', { name: 'Spectator link' }).inputValue());
    await gm.keyboard.press('Escape');
  });

  await test.step('another player builds a hero, and shops', async () => {
    await sitDown(sam, 'Sam');
    await buildMagicUser(sam, 'Mira');
    await cue(gm, 'send to everyone');
    await expect(sam.getByRole('log')).toContainText('left a receipt');
    await cue(gm, 'Open Marl’s Stores');
    await button(sam, 'Marl’s Stores is open').tap();
    await button(sam, /^Sling/).tap();
    await button(sam, 'Buy for 7 gp').tap();
    await expect(button(sam, /^Sling/)).toContainText('In your pack');
    await button(sam, /^Close$/).tap();
    // With no Dexterity she rolls no defence dice, so that she is sure to be hit.
    await (
      await openSheet(gm, 'Party', 'Mira')
    )
      .getByRole('textbox', { name: 'Dexterity' })
      .fill('0');
    await gm.keyboard.press('Enter');
    await button(gm, 'Close the sheet').click();
    await show(gm, 'Log');
    await gmClicks();
  });

  await test.step('a fight: six monsters get one order, and a player plans in two taps', async () => {
    await cue(gm, 'Go to The Crypt');
    await expect(story(gm)).toContainText('The Toll Hall');
    await expect(token(tv, 'Skeleton 2')).toBeAttached();
    await expect(token(tv, 'Pim')).toHaveCount(0);
    await cue(gm, 'Start the fight');
    expect(await gmClicks()).toBe(2);
    await choose(gm, /^Target:/, 'Mira');
    await button(gm, 'Order all 6').click();
    expect(await gmClicks()).toBe(3);

    await button(ana.getByRole('group', { name: 'Target' }), 'Skeleton 1').tap();
    await button(ana, 'Ready: Axe at Skeleton 1').tap();
    await expect(ana.getByRole('list', { name: 'Your plans' })).toContainText('Brogg is ready');
    expect(await anaTaps()).toBe(2);
    // Spears strike before an axe.
    await button(track(gm), /^Go on/).click();
  });

  await test.step('her reaction outlasts a restart of the server, and the blow is undone', async () => {
    const question = region(sam, 'Cast Armor?');
    await expect(question).toContainText('hits you');
    const asked = await question.innerText();
    await server.stop('SIGKILL');
    await expect(sam.getByText('Connection lost')).toBeVisible();
    await server.start();
    await sam.reload();
    await expect(question).toHaveText(asked, { useInnerText: true });
    await button(question, /^Cast Armor, take/).tap();
    await expect(card(tv, 'Spear at Mira')).toContainText('Armor');

    await button(card(gm, 'Spear at Mira'), 'Undo').click();
    await expect(log(tv)).toContainText('The GM undoes an action');
    await show(sam, 'Sheet');
    await expect(sheet).toContainText(/Casts\s*2\s*\/\s*2/);
    await button(gm, 'Order all 6').click();
    await fightToTheEnd(gm);
    await expect(story(gm)).toBeVisible();
  });

  await test.step('a player opens a door and walks through the fog, and the story follows', async () => {
    await show(ana, 'Map');
    const brogg = token(ana, 'Brogg');
    await expect(ana.locator('[data-door="17.5,8"]')).toHaveCount(0);
    let [x, y] = (await brogg.getAttribute('data-cell'))!.split(',').map(Number);
    async function walkEastTo(column: number) {
      while (x! < column || y !== 14) {
        await brogg.press(y === 14 ? 'ArrowRight' : y! < 14 ? 'ArrowDown' : 'ArrowUp');
        [x, y] = y === 14 ? [x! + 1, y] : [x, y! + Math.sign(14 - y!)];
        await expect(token(gm, 'Brogg')).toHaveAttribute('data-cell', `${x},${y}`);
      }
    }
    await walkEastTo(11);
    await map(ana).locator('[data-door="12,14.5"]').press('Enter');
    await expect(ana.locator('[data-door="12,14.5"]')).toHaveAccessibleName('Door, open');
    await walkEastTo(16);
    await expect(story(gm)).toContainText('The Hall of Names');
    await expect(ana.locator('[data-door="17.5,8"]')).toBeAttached();
  });

  await test.step('a rest in the chapel', async () => {
    await goTo(gm, 'The Chapel');
    await cue(gm, 'Time and rest');
    await button(gm, /^Rest$/).click();
    await button(gm, 'Rest for 8 h').click();
    await expect(button(gm, /^Day 1, 16:0/)).toBeVisible();
    await expect(sheet).toContainText(/Hit points\s*12\s*\/\s*12/);
    await gm.keyboard.press('Escape');
  });

  await test.step('a requested roll', async () => {
    await cue(gm, 'Ask all: Sleight of Hand, TN 8');
    for (const player of [ana, sam])
      await button(region(player, 'Roll Sleight of Hand'), /^Roll /).tap();
    await expect(card(tv, 'Sleight of Hand against TN 8').last()).toContainText(/Success|Failure/);
  });

  await test.step('loot in the Queen’s tomb', async () => {
    await cue(gm, 'Previous note');
    await cue(gm, 'Put the party here');
    await cue(gm, 'Loot: The Queen’s casket');
    await button(ana, 'Loot: The Queen’s casket').tap();
    await button(ana, 'Take: Queen Maud’s Pendant').tap();
    await expect(log(tv)).toContainText('Brogg takes');
    await button(ana, /^Close$/).tap();
  });

  await test.step('two halves make a Rank, with more HP and a new spell', async () => {
    for (const feat of [/stunt/, /adventure/]) {
      await cue(gm, 'Ranks');
      await button(gm.getByRole('dialog'), feat).click();
      await expect(gm.getByRole('dialog')).toBeHidden();
    }
    await show(sam, 'Sheet');
    await expect(sheet).toContainText('Magic-User · Rank 2');
    await button(sheet, '1 spell to learn').tap();
    await button(sam, /^Burst/).tap();
    await button(sam, 'Learn Burst').tap();
    await expect(sheet).toContainText('Up to 3 targets');
  });

  await test.step('the last door opens, and the story turns to what is seen through it', async () => {
    await goTo(gm, 'The Chapel');
    await cue(gm, 'Open the iron door');
    await expect(story(gm)).toContainText('The Hall of the Bone King');
    await cue(gm, 'Start the fight');
    await expect(token(tv, 'King Osric')).toBeAttached();
  });

  await test.step('the replay has the evening as the party saw it', async () => {
    await show(ana, 'Map');
    await tableMenu(ana, 'Replay');
    await expect(log(ana)).toContainText('Rank 2');
    await ana.getByLabel('Moment').fill('0');
    await expect(token(ana, 'Odo')).toBeAttached();
    await expect(token(ana, 'Mira')).toHaveCount(0);
    await button(ana, 'Next round').tap();
    await expect(track(ana)).toContainText('ound 1');
    await expect(token(ana, 'Rat 4')).toBeAttached();
  });

  expect(errors).toEqual([]);
});
