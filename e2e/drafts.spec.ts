import type { Locator, Page } from '@playwright/test';
import { builder, pick } from './fixtures/builder.ts';
import { expect, test } from './fixtures/index.ts';
import { clickAt, pickTool } from './fixtures/map.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  enter,
  openSheet,
  openSlowTable,
  openTable,
  region,
  show,
  token,
} from './fixtures/table.ts';

const dialog = (page: Page) => page.getByRole('dialog');

interface Editor {
  name: string;
  open(gm: Page): Promise<unknown>;
  field: string;
  /** Shows once these words are at the table. */
  saved(gm: Page, words: string): Locator;
}

const MONSTER: Editor = {
  name: 'the monster editor',
  open: (gm) => show(gm, 'Monsters').then(() => button(gm, 'New monster').click()),
  field: 'Name',
  saved: (gm, words) => gm.getByLabel(`Edit ${words}`, { exact: true }),
};

const MAP_NOTE: Editor = {
  name: 'a note on the map',
  async open(gm) {
    if (!(await gm.getByRole('toolbar', { name: 'Building' }).isVisible()))
      await pickTool(gm, 'Build', 'GM note');
    await clickAt(gm, [9.5, 7.5]);
  },
  field: 'Title',
  saved: (gm, words) => gm.getByLabel(`Note: ${words}`, { exact: true }),
};

const HANDOUT: Editor = {
  name: 'a handout',
  open: (gm) => show(gm, 'Journal').then(() => button(gm, 'New page').click()),
  field: 'Title',
  saved: (gm, words) => gm.getByRole('tabpanel').getByText(words, { exact: true }),
};

const fieldOf = (gm: Page, { field }: Editor) =>
  dialog(gm).getByRole('textbox', { name: field, exact: true });

// Escape and a refusal are in typing.spec.ts, for every form.
test('an editor keeps its words through a click outside, until they are discarded', async ({
  server,
  newBrowser,
}) => {
  const { gm } = await openTable(server, newBrowser);
  for (const editor of [MONSTER, MAP_NOTE]) {
    await test.step(editor.name, async () => {
      const field = fieldOf(gm, editor);
      async function closeAndReopen(close = () => gm.keyboard.press('Escape')) {
        await close();
        await expect(dialog(gm)).toBeHidden();
        await editor.open(gm);
      }

      await editor.open(gm);
      await field.fill('Mill Eel');
      await closeAndReopen(() => gm.mouse.click(5, 400));
      await expect(field).toHaveValue('Mill Eel');
      await button(dialog(gm), 'Discard').click();
      await closeAndReopen();
      await expect(field).toHaveValue('');
      await gm.keyboard.press('Escape');
      await expect(dialog(gm)).toBeHidden();
    });
  }
});

test('a late answer leaves what was typed in an editor after Save', async ({
  server,
  newBrowser,
}) => {
  const { gm, link } = await openSlowTable(server, newBrowser);
  for (const editor of [MONSTER, MAP_NOTE, HANDOUT]) {
    await test.step(editor.name, async () => {
      const [field, save] = [fieldOf(gm, editor), button(dialog(gm), /^Save/)];
      await editor.open(gm);
      await field.fill('Mill Eel');

      await link.hold();
      await save.click();
      await field.fill('Mill Eel Queen');
      await link.release();
      await expect(editor.saved(gm, 'Mill Eel')).toBeAttached();
      await expect(save).toBeEnabled();
      await expect(field).toHaveValue('Mill Eel Queen');

      await save.click();
      await expect(editor.saved(gm, 'Mill Eel Queen')).toBeAttached();
      await expect(editor.saved(gm, 'Mill Eel')).toHaveCount(0);
      await expect(field).toBeHidden();
    });
  }
});

test('sheet notes outlast a change of tab while the server is away', async ({
  server,
  newBrowser,
}) => {
  const { seatPlayer } = await newTable(server);
  const ana = await seatPlayer(await newBrowser(), 'Ana', 'Brogg');
  const notes = ana.getByLabel('Private notes');
  await show(ana, 'Sheet');
  await expect(notes).toBeEditable();

  await server.stop();
  await notes.fill('The miller owes me 5 gp');
  await show(ana, 'Log');
  await show(ana, 'Sheet');
  await expect(notes).toHaveValue('The miller owes me 5 gp');

  await server.start();
  await expect(ana.getByText('Only you see these')).toBeVisible();
  await expect(notes).toHaveValue('The miller owes me 5 gp');
});

test('Escape in a price takes back that price alone, and so does Not saved in a name', async ({
  server,
  newBrowser,
}) => {
  const { gm } = await openTable(server, newBrowser);
  const name = dialog(gm).getByLabel('The shop’s name');
  const price = dialog(gm)
    .getByLabel(/, price$/)
    .first();
  await button(gm, /^Shop$/).click();
  const before = await price.inputValue();

  await price.fill('1234');
  await gm.keyboard.press('Escape');
  await expect(price).toHaveValue(before);

  // Commands are answered in order, so a price that was sent would show with the name.
  await enter(name, 'The Mill');
  await expect(name).not.toHaveAttribute('aria-busy', 'true');
  await gm.reload();
  await button(gm, /^Shop$/).click();
  await expect(name).toHaveValue('The Mill');
  await expect(price).toHaveValue(before);

  await enter(name, 'Mill'.repeat(50));
  await button(dialog(gm), /^Not saved/).click();
  await expect(name).toHaveValue('The Mill');
});

test('a refused name does not pass for the saved one, and Escape takes it back', async ({
  server,
  newBrowser,
}) => {
  const { gm, place } = await openTable(server, newBrowser);
  await place('Goblin', 2);
  const sheet = await openSheet(gm, 'Monsters', 'Goblin 1');
  await button(sheet, 'Rename').click();
  await enter(sheet.getByLabel('Name', { exact: true }), 'Goblin 2');
  await expect(region(gm, 'Notices')).toContainText('already called Goblin 2');
  await expect(button(sheet, /^Not saved.*Back to Goblin 1/)).toBeVisible();
  await gm.keyboard.press('Escape');
  await expect(sheet.getByRole('heading', { name: 'Goblin 1' })).toBeVisible();
  await expect(token(gm, 'Goblin 1')).toBeAttached();
});

test('a double click on Start over can still be undone', async ({ server, newBrowser }) => {
  const { seatPlayer } = await newTable(server);
  const ana = await seatPlayer(await newBrowser(), 'Ana', null);
  const sheet = region(ana, 'The sheet so far');
  await button(ana, 'Build a hero').click();
  await pick(ana, 'Magic-User');

  await button(builder(ana), 'Start over').dblclick();
  await expect(sheet).not.toContainText('Magic-User');
  await button(builder(ana), 'Undo').click();
  await expect(sheet).toContainText('Magic-User');
});
