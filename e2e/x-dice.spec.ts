import { builder, nameHero, onward, pick } from './fixtures/builder.ts';
import { expect, test } from './fixtures/index.ts';
import {
  button,
  card,
  hurt,
  log,
  openSheet,
  openTable,
  plan,
  region,
  say,
  show,
  track,
  useTool,
} from './fixtures/table.ts';

test('a multiclass hero is built, fights, tries a stunt and gains a level', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser, 'X-Dice');
  const { gm } = table;
  const ana = await table.join('Ana', null);

  await test.step('an Elf Fighter / Magic User', async () => {
    await button(ana, 'Build a hero').click();
    await builder(ana).locator('abbr[tabindex]', { hasText: 'AC' }).click();
    await ana.getByRole('tooltip').filter({ hasText: 'Armour Class' }).click();
    await expect(builder(ana)).toBeVisible();
    for (const choices of [['Fighter', 'Magic User'], ['Elf']]) {
      await pick(ana, ...choices);
      await onward(ana);
    }
    await button(ana, 'Roll the dice').click();
    await expect(button(ana, 'Roll again')).toBeVisible();
    await onward(ana);
    await pick(ana, 'Magic Missile', 'Shield');
    await onward(ana);
    await pick(ana, 'Sword');
    await expect(builder(ana)).toContainText('Elf Fighter 1 / Magic User 1');
    await nameHero(ana, 'Vael');

    await show(ana, 'Sheet');
    await expect(ana.getByRole('list', { name: 'Dice pools' }).getByRole('listitem')).toHaveText([
      /1\s*Hit Dice\s*Fighter 1/,
      /1\s*Skill Dice\s*Fighter 1/,
      /1\s*Magic Dice\s*Magic User 1/,
    ]);
    await show(ana, 'Log');
  });

  /** The Ogre waits, so that no die can end the test early. */
  async function playRound(action: string) {
    await plan(ana, action, 'Ogre');
    await button(region(gm, 'Orders'), /^Action:/).click();
    await gm.getByRole('menuitem', { name: 'Wait' }).click();
    await button(region(gm, 'Orders'), /^Order$/).click();
    await button(track(gm), /^Next$/).click();
  }

  await test.step('a sword, with the sides on the track', async () => {
    await table.place('Ogre', 1);
    const ogre = await openSheet(gm, 'Monsters', 'Ogre');
    for (const name of ['Maximum hit points', 'Hit points']) {
      await ogre.getByRole('textbox', { name, exact: true }).fill('50');
      await gm.keyboard.press('Enter');
    }
    await button(gm, 'Start a fight').click();
    await expect(card(ana, 'Initiative')).toBeVisible();
    await expect(
      track(ana).getByRole('listitem', { name: /^(1st|2nd) (Heroes|Foes)$/ }),
    ).toHaveCount(2);
    await playRound('Sword');
    await expect(card(ana, 'Vael attacks Ogre')).toContainText('HD +1');
  });

  await test.step('a spell', async () => {
    await button(track(gm), 'Next round').click();
    await playRound('Cast a spell');
    await expect(card(ana, 'Vael casts Magic Missile')).toContainText('1 Magic Point');
  });

  await test.step('a stunt, for which both sides state a goal', async () => {
    await button(track(gm), 'Next round').click();
    await playRound('Stunt');
    await region(ana, 'State your goal').getByRole('textbox').fill('tip it into the <b>pool</b>');
    await ana.keyboard.press('Enter');
    await expect(region(gm, 'State your own goal')).toContainText(
      'Vael wants to “tip it into the <b>pool</b>”',
    );
    await button(region(gm, 'State your own goal'), 'Stand firm').click();
    await expect(card(ana, 'Vael tries a stunt on Ogre')).toContainText('4 HD, to stand firm');
  });

  await test.step('an abbreviation explains itself, and is one tab stop', async () => {
    await say(ana, 'What is HD?');
    await expect(log(ana)).toContainText('What is HD?');
    const [stunt, tip] = [card(ana, 'Vael tries a stunt on Ogre'), ana.getByRole('tooltip')];
    await stunt.locator('abbr', { hasText: 'HD' }).first().hover();
    await expect(tip).toContainText('Hit Dice');
    await ana.keyboard.press('Escape');
    await expect(tip).toBeHidden();
    await log(ana).locator('abbr[tabindex="0"]', { hasText: 'HD' }).focus();
    await expect(stunt.locator('abbr:focus')).toHaveAccessibleDescription(/Hit Dice/);
  });

  await test.step('the log is filtered, and goes on meanwhile', async () => {
    await button(ana, 'Search the log').click();
    await ana.getByLabel('Filter the log').selectOption('Only talk');
    const found = region(ana, 'Found');
    await expect(found).toContainText('What is HD?');
    await say(ana, '/r 1d6');
    await say(ana, 'Never mind');
    await expect(found).toContainText('Never mind');
    await expect(found).not.toContainText(/Ogre|1d6/);
    await ana.getByLabel('Filter the log').selectOption('Only Ogre');
    await ana.getByRole('searchbox').fill('missile');
    await expect(found.getByRole('article')).toHaveText([/Vael casts Magic Missile/]);
    await button(ana, /^Done$/).click();
  });

  await test.step('the GM’s housekeeping is one line, which opens', async () => {
    await show(gm, 'Log');
    await expect(log(gm)).not.toContainText('Ogre arrives');
    await button(log(gm), /Ogre’s .*and \d more/).click();
    await expect(log(gm)).toContainText(/Ogre arrives\s*Undo/);
  });

  await test.step('XP, a level and two spells', async () => {
    await hurt(gm, 'Monsters', 'Ogre', 99);
    await button(track(gm), 'End fight').click();
    await button(gm, '160 XP to give out').click();
    await gm.getByLabel('More XP').fill('3840');
    await button(gm, 'Give 4000 XP').click();

    await button(ana, 'Vael: a level to gain').click();
    await button(ana, 'Become Magic User 2').click();
    await expect(card(ana.getByRole('dialog'), 'Vael becomes a Magic User 2')).toContainText(
      'Magic Points: 2 MD',
    );
    for (const spell of ['Sleep', 'Charm']) {
      await button(region(ana, 'A new spell for Vael'), new RegExp(`^${spell}`)).click();
      await button(ana, `Learn ${spell}`).click();
    }
    await expect(region(ana, 'A new spell for Vael')).toBeHidden();
    await button(ana, 'Back to the table').click();
    await show(ana, 'Sheet');
    await expect(region(ana, 'Vael’s sheet')).toContainText(
      /Elf Fighter 1 \/ Magic User 2[^]*Sleep/,
    );
  });
});

test('the GM edits the tables, is shown the bad cell, and the sheets follow', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser, 'X-Dice');
  const { gm } = table;
  const ana = await table.join('Ana', 'Hild');
  await table.addPlayer('Ben', 'Ysolde');
  const editor = gm.getByRole('dialog');

  async function edit(name: string) {
    if (!(await editor.isVisible())) await useTool(gm, 'Edit the tables');
    await button(editor, new RegExp(`^${name}`)).click();
  }

  await test.step('Done in one keeps the edits to the others', async () => {
    const cell = gm.getByLabel('Undead of 1 HD, Turned on');
    await edit('Turn Undead');
    await cell.fill('1');
    await edit('Classes');
    await button(editor, 'Done').click();
    await gm.reload();
    await edit('Turn Undead');
    await expect(cell).toHaveValue('1');
    await button(editor, /^Save$/).click();
    await expect(region(gm, 'Notices')).toContainText('Saved the');
  });

  await test.step('a class', async () => {
    const cell = gm.getByLabel('Fighter, level 4, SD');
    await edit('Classes');
    await cell.fill('two');
    await expect(gm.getByRole('alert')).toHaveText(/Fighter, level 4, SD: must be a whole number/);
    await expect(button(editor, /^Save$/)).toBeDisabled();
    await cell.fill('2');
    await button(editor, /^Save$/).click();
    await show(ana, 'Sheet');
    await expect(button(ana, /^Roll Climb/)).toContainText('2d6');
  });

  await test.step('a spell, in the shared form', async () => {
    await edit('Spells');
    await button(editor, /^Magic Missile/).click();
    await gm.getByLabel('Amount').fill('1d8');
    await gm.getByLabel('By the caster').selectOption({ label: 'Per 2 MD' });
    await expect(gm.getByTestId('read-back')).toHaveText('One foe takes 1d8 damage per 2 MD.');
    await button(editor, /^Save$/).click();
    await show(ana, 'Party');
    await button(ana.getByRole('listitem', { name: 'Ysolde' }), /^Ysolde/).click();
    await expect(region(ana, 'Ysolde’s sheet')).toContainText('One foe takes 2d8 damage');
  });
});
