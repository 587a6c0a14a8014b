import { buildMagicUser } from './fixtures/builder.ts';
import { expect, test } from './fixtures/index.ts';
import { button, card, openSheet, openTable, region, show, track } from './fixtures/table.ts';

test('a new Magic-User casts Armor across a reload, shops, rests and gains a Rank', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, place } = await openTable(server, newBrowser);
  const sam = await join('Sam', null, await newBrowser('phone'));
  await buildMagicUser(sam, 'Mira');
  const sheet = region(sam, 'Mira’s sheet');

  await test.step('a rat bites, and Armor is cast after a reload', async () => {
    await place('Rat', 1);
    await button(gm, 'Start a fight').click();
    // With no Dexterity she rolls no defence dice, so the bite is sure to hit.
    await (
      await openSheet(gm, 'Party', 'Mira')
    )
      .getByRole('textbox', { name: 'Dexterity' })
      .fill('0');
    await gm.keyboard.press('Enter');
    await button(gm, /^Order$/).click();
    await button(track(gm), 'Go on without Sam').click();

    const question = region(sam, 'Cast Armor?');
    await expect(question).toContainText('Rat hits you');
    const asked = await question.innerText();
    await sam.reload();
    await expect(question).toHaveText(asked, { useInnerText: true });
    await button(question, /^Cast Armor, take none/).click();
    await show(gm, 'Log');
    await expect(card(gm, 'Bite at Mira')).toContainText('stays at 12 HP');
    await button(gm, 'More for this fight').click();
    await gm.getByRole('menuitem', { name: 'End the fight' }).click();
  });

  await test.step('she buys a sling', async () => {
    await button(gm, /^Shop$/).click();
    await gm.getByRole('switch', { name: 'Open to the party' }).click();
    await gm.keyboard.press('Escape');
    await button(sam, 'General store is open').click();
    await button(sam, /^Sling/).click();
    await button(sam, 'Buy for 7 gp').click();
    await expect(button(sam, /^Sling/)).toContainText('In your pack');
    await button(sam, /^Close$/).click();
    await show(sam, 'Sheet');
    await expect(sheet).toContainText('28 gp');
  });

  await test.step('a rest gives the cast back', async () => {
    await expect(sheet).toContainText(/Casts\s*1\s*\/\s*2/);
    await button(gm, 'Time and rest').click();
    await button(gm, /^Rest$/).click();
    await button(gm, 'Rest for 8 h').click();
    await expect(sheet).toContainText(/Casts\s*2\s*\/\s*2/);
    await gm.keyboard.press('Escape');
  });

  await test.step('two halves make a Rank, with more HP and a new spell', async () => {
    for (const feat of [/stunt/, /adventure/]) {
      await button(gm, /^Ranks$/).click();
      await button(gm, 'Whole party').click();
      await button(gm.getByRole('dialog'), feat).click();
      await expect(gm.getByRole('dialog')).toBeHidden();
    }
    await expect(sheet).toContainText('Magic-User · Rank 2');
    await expect(sheet).toContainText(/Hit points\s*(1[4-8])\s*\/\s*\1/);
    await button(sheet, '1 spell to learn').click();
    await button(sam, /^Burst/).click();
    await button(sam, 'Learn Burst').click();
    await expect(sheet).toContainText('Up to 3 targets');
  });

  await test.step('the GM gives her a modifier, and ends it', async () => {
    const hers = await openSheet(gm, 'Party', 'Mira');
    await button(hers, /^Modifier$/).click();
    await hers.getByLabel('Reason').fill('High ground');
    await gm.keyboard.press('Enter');
    await show(sam, 'Log');
    await expect(sam.getByRole('log')).toContainText(
      'Mira +2 to all rolls for one roll: High ground',
    );
    await button(hers, 'End High ground +2').click();
    await expect(sam.getByRole('log')).toContainText('The GM ends High ground +2 on Mira');
  });
});
