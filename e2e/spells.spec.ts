import { builder, MAGIC_USER, nameHero, onward, pick } from './fixtures/builder.ts';
import { expect, test } from './fixtures/index.ts';
import { button, card, openTable, plan, region, show, track, useTool } from './fixtures/table.ts';

test('the GM writes a spell, and a player builds a hero with it and casts it', async ({
  server,
  newBrowser,
}) => {
  const table = await openTable(server, newBrowser);
  const { gm } = table;
  const ana = await table.join('Ana', null);

  await useTool(gm, 'Spells and Powers');
  await button(gm, 'Tangle').click();
  const form = gm.getByRole('form', { name: 'New spell' });
  await form.getByLabel('Name', { exact: true }).fill('Heal');
  await expect(button(form, 'Save spell')).toBeDisabled();
  await form.getByLabel('Name', { exact: true }).fill('Briars');
  await expect(form.getByTestId('read-back')).toContainText('Each of up to 2 foes is tangled');
  await button(form, 'Save spell').click();
  await expect(gm.getByRole('list', { name: 'This table’s own' })).toContainText('Briars');
  await button(gm, /^Powers$/).click();
  await button(gm, 'Venom').click();
  await button(gm, 'Save Power').click();
  await expect(gm.getByRole('list', { name: 'This table’s own' })).toContainText('Venom');
  await gm.keyboard.press('Escape');

  await button(ana, 'Build a hero').click();
  for (const choices of MAGIC_USER.slice(0, -1)) {
    await pick(ana, ...choices);
    await onward(ana);
  }
  await pick(ana, 'Heal', 'Briars');
  await onward(ana);
  await expect(builder(ana)).toContainText('Briars');
  await nameHero(ana, 'Mira');

  await useTool(ana, 'Rule book');
  await ana.getByRole('searchbox', { name: 'Search the rules' }).fill('briars');
  await expect(region(ana, 'Briars')).toContainText('This table’s own');
  await ana.getByRole('searchbox', { name: 'Search the rules' }).fill('');
  await ana.keyboard.press('Escape');

  await table.place('Goblin', 1);
  await button(gm, 'Start a fight').click();
  await plan(ana, 'Briars', 'Goblin');
  await button(region(gm, 'Orders'), /^Action:/).click();
  await gm.getByRole('menuitem', { name: 'Wait' }).click();
  await button(region(gm, 'Orders'), /^Order$/).click();
  await button(track(gm), /^Next$/).click();
  await show(ana, 'Log');
  await expect(card(ana, 'Mira casts Briars')).toContainText('One cast');
});
