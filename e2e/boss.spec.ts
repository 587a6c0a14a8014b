import { expect, test } from './fixtures/index.ts';
import {
  button,
  card,
  choose,
  goOn,
  log,
  onwardButton,
  openSheet,
  openTable,
  placeFromBestiary,
  plan,
  region,
  show,
  token,
} from './fixtures/table.ts';

test('a boss and a sword are made from nothing, rehearsed and fought', async ({
  server,
  newBrowser,
}) => {
  const { gm, join, watch } = await openTable(server, newBrowser);
  const ana = await join('Ana', 'Brogg', await newBrowser('phone'));
  const spectator = await watch();
  const form = gm.getByRole('dialog');

  await test.step('the GM makes a sword that burns, and Brogg wields it', async () => {
    await button(gm, /^Loot$/).click();
    await button(form, 'Your own items').click();
    await button(form, 'New item').click();
    await form.getByLabel('Name', { exact: true }).fill('Dawnbrand');
    await form.getByLabel('Kind').selectOption('Weapon');
    await button(form, /^Traits/).click();
    await button(form.getByRole('group', { name: 'Start from' }).first(), /^Damage$/).click();
    await form.getByLabel('Amount').fill('30');
    await form.getByLabel('Damage type', { exact: true }).fill('fire');
    await expect(form.getByTestId('read-back')).toContainText('30 fire damage');
    await button(form, /^Save$/).click();
    await expect(button(form, /^Dawnbrand/)).toBeVisible();
    await gm.keyboard.press('Escape');

    await openSheet(gm, 'Party', 'Brogg');
    await region(gm, /^Pack$/)
      .getByLabel('Item to add')
      .selectOption({ label: 'Dawnbrand' });
    await button(region(gm, /^Pack$/), /^Add$/).click();
    await show(ana, 'Sheet');
    await button(region(ana, /^Pack$/), 'Dawnbrand').click();
    await button(region(ana, /^Pack$/), /^Wield$/).click();
    await expect(region(ana, /^Pack$/)).toContainText('In hand');
    await show(ana, 'Act');
  });

  // Its bite cannot get through scale mail, and one hit of the sword fells it, whatever the dice show.
  await test.step('the GM makes a boss that breathes, resists fire and bursts', async () => {
    await show(gm, 'Monsters');
    await button(gm, 'New monster').click();
    await form.getByLabel('Name', { exact: true }).fill('Cinder Wyrm');
    await form.getByLabel('Alias for players').fill('Shape');
    await form.getByLabel('HP', { exact: true }).fill('15');
    await form.getByLabel('Damage', { exact: true }).fill('1');
    for (const example of ['Breath', 'Resistance', 'Last burst']) {
      await button(form, 'Add an ability').click();
      await form.getByRole('button', { name: example, exact: true }).click();
      if (example !== 'Resistance')
        await form.getByRole('group', { name: example }).getByLabel('Amount').fill('1');
    }
    await form
      .getByRole('group', { name: 'Last burst' })
      .getByLabel('Ability name', { exact: true })
      .fill('Death of the Cinder Wyrm');
  });

  await test.step('the rehearsal plays both', async () => {
    await button(form, 'Try it').click();
    await expect(region(gm, 'Chance to win')).toContainText(/(9\d|100)% to win/);
    await button(form, 'Save monster').click();
  });

  await test.step('they fight until the boss falls', async () => {
    await placeFromBestiary(gm, 'Cinder Wyrm', 1);
    await button(gm, 'Start a fight').click();
    await choose(gm, /^Action:/, 'Breath');
    await button(gm, /^Order$/).click();
    await plan(ana, 'Dawnbrand', 'Shape');
    while (!(await onwardButton(gm).innerText()).includes('End fight')) {
      // After a miss, the next round waits for a plan.
      if (await onwardButton(gm).isDisabled()) await button(ana, /^Again:/).click();
      await goOn(gm);
    }
  });

  await test.step('everyone saw the sums, and only the GM the name', async () => {
    await expect(token(spectator, 'Shape')).toHaveAccessibleName('Shape, down');
    await show(ana, 'Log');
    for (const page of [ana, spectator]) {
      await expect(log(page)).toContainText('Shape’s Breath');
      await expect(card(page, 'Brogg’s Dawnbrand')).toContainText('15 fire damage (Resistance ×½)');
      await expect(card(page, 'Shape’s Death')).toContainText('Dexterity save against 8');
      await expect(page.locator('body')).not.toContainText('Cinder');
    }
  });
});
