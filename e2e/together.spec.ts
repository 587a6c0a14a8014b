import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { slowLink } from './fixtures/slow-link.ts';
import { button, choose, show } from './fixtures/table.ts';

const editor = (page: Page) => page.getByRole('textbox', { name: 'Text' });
const saving = (page: Page) => page.getByTestId('saving');

async function edit(page: Page, title: string) {
  await show(page, 'Journal');
  await button(page, new RegExp(`^${title}`)).click();
  await button(page.getByRole('dialog'), /^Edit$/).click();
  await editor(page).waitFor();
}

test('two type in one line through an outage and a reload, and a secret goes to the margin', async ({
  server,
  newBrowser,
}) => {
  const { seatGm, seatPlayer } = await newTable(server);
  const [gm, ana] = [await newBrowser('laptop'), await newBrowser('phone')];
  const link = await slowLink(ana);
  await Promise.all([seatGm(gm), seatPlayer(ana, 'Ana', null)]);

  await show(ana, 'Journal');
  await choose(ana, 'Journal menu', 'New page for the party');
  await ana.getByLabel('Title').fill('Annals');
  await button(ana, 'Start writing').click();
  await editor(ana).pressSequentially('met a');
  await edit(gm, 'Annals');
  await expect(editor(gm)).toHaveText('met a');
  await expect(ana.getByText('Writing with GM')).toBeVisible();

  await server.stop();
  await ana.keyboard.type(' troll');
  await editor(gm).press('Home');
  await gm.keyboard.type('We ');
  await expect(saving(ana)).toHaveText('Kept on this device for now');
  await server.start();
  for (const page of [gm, ana]) await expect(editor(page)).toHaveText('We met a troll');

  await link.hold();
  await ana.keyboard.type(' at dusk');
  await ana.reload();
  await expect(editor(gm)).toHaveText('We met a troll at dusk');

  await editor(gm).press('End');
  await gm.keyboard.type('.%%It is her uncle');
  await expect(gm.getByLabel('Margin')).toHaveValue('It is her uncle');
  await expect(saving(gm)).toHaveText('Saved');
  await edit(ana, 'Annals');
  await expect(editor(ana)).toHaveText('We met a troll at dusk.');
});
