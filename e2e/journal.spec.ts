import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { clickAt } from './fixtures/map.ts';
import { asSeat, newTable } from './fixtures/seating.ts';
import { button, choose, enter, log, region, show, tableMenu } from './fixtures/table.ts';

const dialog = (page: Page) => page.getByRole('dialog').last();
const text = (page: Page) => dialog(page).getByRole('textbox', { name: 'Text' });
const link = (page: Page, name: string) => dialog(page).getByRole('link', { name });
const tree = (page: Page) => page.getByRole('list', { name: 'Your pages' });
const heading = (page: Page) => dialog(page).getByRole('heading', { level: 2 });

/** A table with pages, by their paths. */
async function tableWith(server, pages: Record<string, string>) {
  const table = await newTable(server);
  await table.asGm(async (gm) => {
    for (const [path, words] of Object.entries(pages)) {
      const [, folder = '', title = ''] = /^(?:(.*)\/)?(.*)$/.exec(path)!;
      const handout = title.toLowerCase().replace(/\W/g, '');
      await gm.send({ type: 'write-handout', handout, folder, title, text: words });
    }
  });
  return table;
}

async function save(page: Page) {
  await button(dialog(page), /^Save$/).click();
  await expect(text(page)).toBeHidden();
}

test('pages link to pages, things and places, and a player follows only what they know', async ({
  server,
  newBrowser,
}) => {
  const { seatGm, seatPlayer } = await tableWith(server, { 'Town/Mühle': '## Loft\nRats.' });
  const gm = await seatGm(await newBrowser('laptop'));
  const ana = await seatPlayer(await newBrowser('phone'), 'Ana', 'Brogg');
  async function complete(typed: string, option: string | RegExp) {
    await gm.keyboard.type(` [[${typed}`);
    await gm.getByRole('option', { name: option }).first().click();
  }

  await show(gm, 'Journal');
  await button(gm, 'New page').click();
  await dialog(gm).getByLabel('Title').fill('Notice');
  await text(gm).fill('%%A trap%% `dice: 2d6 + 3|avg` ![[Mühle#Loft]] [[Ferry]]');
  await complete('muh', 'Mühle');
  await complete('brogg', 'Brogg');
  await complete('ghoul', /^Ghoul/);
  await complete('the well', 'A spot on the map');
  await expect(gm.getByRole('toolbar', { name: 'Choosing a spot' })).toBeVisible();
  await clickAt(gm, [9.5, 7.5]);
  await expect(text(gm)).toContainText(/\[the well\]\(spot:.+\/9.5,7.5\)/);
  await save(gm);
  await expect(dialog(gm)).toContainText(/GM only A trap.*Rats\./s);
  await button(dialog(gm), 'Show to everyone').click();

  await button(ana, /^Open$/)
    .first()
    .click();
  await expect(dialog(ana).getByRole('link')).toHaveText(['Brogg', 'the well']);
  await expect(dialog(ana)).not.toContainText(/trap|Rats/);
  await button(ana, 'Roll 2d6 + 3').click();
  await link(ana, 'the well').click();
  await expect(ana.getByRole('img', { name: 'The linked spot' })).toBeInViewport();

  await choose(gm, 'Page menu', 'See it as players do');
  await expect(dialog(gm).getByRole('link')).toHaveText(['Brogg', 'the well']);
  await button(gm, 'See all of it').click();
  await link(gm, 'Ghoul').click();
  await expect(button(dialog(gm), 'Place, hidden')).toBeVisible();
  await gm.keyboard.press('Escape');

  await link(gm, 'Ferry').click();
  await expect(dialog(gm).getByLabel('Title')).toHaveValue('Ferry');
  await save(gm);
  await button(gm.getByRole('group', { name: 'Linked from' }), 'Notice').click();
  await button(gm, /^Back$/).click();
  await expect(heading(gm)).toHaveText('Ferry');
  await choose(gm, 'Page menu', 'Pin to');
  await enter(dialog(gm).getByRole('searchbox'), 'Brogg');
  await expect(heading(gm)).toHaveText('Ferry');
  await button(gm, 'Forward').click();
  await link(gm, 'Brogg').click();
  await expect(button(region(gm, 'Brogg’s sheet'), 'Ferry')).toBeVisible();
  await show(gm, 'Log');
  await expect(log(gm)).toContainText('2d6');
});

test('pages are filed, found, deleted and brought back', async ({ server, newBrowser }) => {
  const { seatGm } = await tableWith(server, { Road: 'To the [[Mill]].', Mill: 'A café.' });
  const gm = await seatGm(await newBrowser('laptop'));
  await show(gm, 'Journal');

  await choose(gm, 'Journal menu', 'New folder');
  await enter(tree(gm).getByLabel('Name'), 'Town');
  await button(tree(gm), /^Mill/).dragTo(button(tree(gm), /^Town/));
  await expect(button(tree(gm), /^Town/)).toHaveText(/Town\s+1/);
  await choose(gm, 'More for Mill', 'Rename');
  await enter(tree(gm).getByLabel('Name'), 'Old Mill');
  await choose(gm, 'More for Town', 'Delete');
  await expect(button(tree(gm), /^Town/)).toBeHidden();
  await choose(gm, 'Journal menu', 'The bin');
  await button(gm, 'Restore Old Mill').click();
  await button(gm, 'Back to the pages').click();

  await gm.getByLabel('Search the journal').fill('CAFE');
  await expect(gm.getByRole('list', { name: 'Found pages' }).locator('mark')).toHaveText('café');
  await gm.keyboard.press('Control+K');
  await dialog(gm).getByRole('combobox').fill('road');
  await gm.getByRole('option', { name: /^Road/ }).click();
  await expect(link(gm, 'Old Mill')).toBeVisible();
  await choose(gm, 'Page menu', 'Earlier versions');
  await button(gm, 'Bring this version back').click();
  await expect(heading(gm)).toHaveText('Road');
  await expect(dialog(gm)).toContainText('To the Mill.');
});

test('a page too large for the socket is saved, and pages that embed each other end', async ({
  server,
  newBrowser,
}) => {
  const { seatGm } = await tableWith(server, {
    Loop: 'Again ![[Tome]] ![[Loop]]',
    Tome: '![[Loop]]',
  });
  const gm = await seatGm(await newBrowser('laptop'));
  await show(gm, 'Journal');
  await button(tree(gm), /^Tome/).click();
  await expect(dialog(gm).getByText('Again')).toHaveCount(1);

  await button(dialog(gm), 'Edit').click();
  await text(gm).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `${`${'word '.repeat(1000)}\n\n`.repeat(120)}# The end\n`);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await save(gm);
  await gm.reload();
  await show(gm, 'Journal');
  await button(tree(gm), /^Tome/).click();
  // It is bare text until it is scrolled to.
  await dialog(gm)
    .getByText('# The end')
    .evaluate((last) => last.scrollIntoView());
  await expect(dialog(gm).locator('h3', { hasText: 'The end' })).toBeAttached();
});

test('the GM takes down the page of a seat that is gone, and the replay has the journal', async ({
  server,
  newBrowser,
}) => {
  const { seatGm, addPlayer, asGm } = await tableWith(server, { Plot: 'One<br>two' });
  const ana = await addPlayer('Ana');
  await asSeat(server, ana, async (client) => {
    await client.send({ type: 'write-handout', handout: 'rant', title: 'Rant', text: 'Rude' });
    await client.send({ type: 'show-handout', handout: 'rant', to: 'everyone' });
    await asGm((gm) => gm.send({ type: 'remove-seat', seat: client.seen.seat!.id }));
  });
  const gm = await seatGm(await newBrowser('laptop'));
  await show(gm, 'Journal');
  const rant = button(gm.getByRole('list', { name: 'Pages shown to you' }), /^Rant/);
  await rant.click();
  await button(dialog(gm), 'Take down').click();
  await expect(gm.getByText('Rant is in the bin.')).toBeVisible();
  await expect(rant).toBeHidden();

  await tableMenu(gm, 'Timeline and replay');
  await button(gm.getByRole('group', { name: 'Panels' }), 'Journal').click();
  await button(gm, /^Plot/).click();
  await expect(dialog(gm).locator('p', { hasText: 'One' })).toHaveText('One\ntwo', {
    useInnerText: true,
  });
});
