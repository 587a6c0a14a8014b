import { expect, test } from './fixtures/index.ts';
import { goTo, story } from './fixtures/story.ts';
import { button, card, log, region, show, token, useTool } from './fixtures/table.ts';

test('a Surprise roll and a rehearsal keep to the monsters that the GM means', async ({
  server,
  newBrowser,
}) => {
  const [gm, ana] = [await newBrowser(), await newBrowser('phone')];
  await gm.goto(server.hostLink);
  await button(gm, 'The Drowned Well').click();
  await button(gm, 'Later').click();
  await expect(story(gm)).toBeVisible();
  await ana.goto(await gm.getByRole('textbox', { name: 'Link for friends' }).inputValue());
  await ana.getByLabel('Your name').fill('Ana');
  await ana.keyboard.press('Enter');
  await button(ana, 'Play Fenn').click();
  await goTo(gm, 'The Counting Room');
  await expect(token(ana, 'Bugbear')).toBeAttached();

  await test.step('Surprise is against those in the room, and the player hears it', async () => {
    await useTool(gm, 'Ask for a roll');
    await button(gm, 'Opposed').click();
    const dialog = gm.getByRole('dialog');
    await expect(dialog.getByText('against Bugbear, 6 × Goblin.')).toBeInViewport();
    await expect(dialog).not.toContainText('Ghoul');
    await button(dialog, 'List 4 monsters further off').click();
    await button(dialog.getByRole('group', { name: 'Who might notice?' }), /Ghoul/).click();
    await button(dialog, /^Roll \dd6 against/).click();
    await show(ana, 'Log');
    await expect(card(ana, 'Surprise against Notice')).toBeVisible();
    await expect(log(ana)).not.toContainText('Ghoul');
  });

  await test.step('a player’s Notice is one die, and their TN hides nobody', async () => {
    await show(ana, 'Sheet');
    await expect(button(ana, /^Roll Notice/)).toContainText('1d6');
    await ana.getByLabel('Known TN').fill('1');
    await button(ana, /^Roll Hide/).click();
    await expect(card(gm, /^Hide$/)).toContainText('Rolled');
  });

  await test.step('Rehearse plays the selected monster’s room, and names who took part', async () => {
    await show(gm, 'Monsters');
    await gm.getByRole('checkbox', { name: 'Select Well Warden' }).check();
    await useTool(gm, 'Rehearse');
    await expect(region(gm, 'Chance to win')).toBeVisible();
    await expect(gm.getByRole('dialog')).toContainText(
      'against Ghoul, Well Warden, 2 × Wight, in The Drowned Well',
    );
  });
});
