import { expect, test } from './fixtures/index.ts';
import { button, card, openSheet, openTable, region, show } from './fixtures/table.ts';

test('a player rolls when asked and from the sheet, keeps notes and gains a Rank', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const sam = await table.join('Sam', 'Odo', await newBrowser('phone'));
  const tool = gm.getByRole('dialog');
  const sheet = region(sam, 'Odo’s sheet');

  await test.step('the GM asks for Notice against a secret TN', async () => {
    await button(gm, /^Ask for a roll$/).click();
    await tool.getByLabel('Any TN').fill('7');
    await tool.getByRole('switch').click();
    await expect(button(tool, /^Odo/)).toContainText('75% to succeed');
    await button(tool, 'Ask Sam').click();
    await button(region(sam, 'Roll Notice'), 'Roll 2d12+1').click();
    await expect(card(sam, /^Notice$/)).toContainText('Rolled');
    await show(gm, 'Log');
    await expect(card(gm, 'Notice against secret TN 7')).toContainText(/Success|Failure/);
  });

  await test.step('the sheet gives the odds, then rolls', async () => {
    await show(sam, 'Sheet');
    await sheet.getByLabel('Known TN').fill('0');
    await button(sheet, /^Roll Negotiate.*100%/).click();
    await expect(sheet.getByRole('article')).toContainText('Success');
    await button(sheet, 'Put the roll away').click();
  });

  await test.step('typing in the notes survives a new Rank', async () => {
    const notes = sheet.getByLabel('Private notes');
    await notes.fill('Owes gp');
    for (let left = 0; left < 3; left++) await notes.press('ArrowLeft');
    for (const feat of ['For a stunt', 'For an adventure']) {
      await button(gm, /^Ranks$/).click();
      await button(tool, feat).click();
      await expect(tool).toBeHidden();
    }
    await expect(sheet).toContainText('Magic-User · Rank 2');
    await sam.keyboard.type(' Nix 3');
    await expect(sheet.getByText('Only you see these')).toBeVisible();
    await sam.reload();
    await show(sam, 'Sheet');
    await expect(notes).toHaveValue('Owes Nix 3 gp');
  });

  await test.step('Odo learns Burst again, and the sheet prints on one page', async () => {
    await button(sheet, '1 spell to learn').click();
    const spells = region(sam, 'A new spell for Odo');
    await expect(button(spells, /^Summon Not before Rank 4/)).toBeDisabled();
    await button(spells, /^Burst again/).click();
    await button(spells, 'Learn Burst again').click();
    await expect(sheet).toContainText('Up to 4 targets');
    for (const format of ['A4', 'Letter']) {
      const pdf = (await sam.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  });

  await test.step('the GM gives him a modifier, and ends it', async () => {
    const his = await openSheet(gm, 'Party', 'Odo');
    await button(his, /^Modifier$/).click();
    await his.getByLabel('Reason').fill('High ground');
    await gm.keyboard.press('Enter');
    await show(sam, 'Log');
    await expect(sam.getByRole('log')).toContainText(
      'Odo +2 to all rolls for one roll: High ground',
    );
    await button(his, 'End High ground +2').click();
    await expect(sam.getByRole('log')).toContainText('The GM ends High ground +2 for Odo');
  });
});
