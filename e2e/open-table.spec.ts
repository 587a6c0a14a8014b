import type { Page } from '@playwright/test';
import { consoleErrors, expect, test } from './fixtures/index.ts';
import { overhear } from './fixtures/map.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  card,
  enter,
  log,
  phase,
  region,
  say,
  show,
  token,
  track,
} from './fixtures/table.ts';

const MONSTERS = 'Name;HP;AC;Dex\r\nGoblin;7 (2d6);15;+2\r\nGhoul;22;12;+1\r\n';

const dialog = (page: Page) => page.getByRole('dialog').last();
const rows = (page: Page) => track(page).getByRole('listitem');

async function addField(gm: Page, kind: string, name: string, formula?: string) {
  const form = gm.getByRole('form', { name: 'Add a field' });
  await form.getByLabel('Kind').selectOption(kind);
  if (!formula) return enter(form.getByLabel('New field'), name);
  await form.getByLabel('New field').fill(name);
  await enter(form.getByLabel('Formula'), formula);
}

test('a d20 game is built from the blank sheet, and played for two rounds', async ({
  server,
  newBrowser,
}) => {
  const { seatGm, seatPlayer } = await newTable(server, 'Open table');
  const [gm, ana] = [await newBrowser(), await newBrowser('phone')];
  const [errors, heard] = [consoleErrors(gm, ana), overhear(ana)];
  await seatGm(gm);

  async function pass(to: string) {
    await button(track(gm), /^(Begin|Next)/).click();
    await expect(phase(gm)).toHaveAttribute('aria-label', new RegExp(to));
  }

  await test.step('the GM builds a sheet', async () => {
    await button(gm, 'Set up the sheets').click();
    await button(gm, /^Blank/).click();
    await addField(gm, 'Number', 'Agility');
    await addField(gm, 'Worked out', 'Dex', 'floor((@agilty - 10) / 2)');
    await expect(dialog(gm)).toContainText('The sheet has no field @agilty');
    await addField(gm, 'Worked out', 'Dex', 'floor((@agility - 10) / 2)');
    await addField(gm, 'Roll button', 'Attack', '1d20 + @dex');
    await enter(dialog(gm).getByLabel('Initiative'), '1d20 + @dex');
    await expect(gm.locator('[data-row][aria-busy=true]')).toHaveCount(0);
    await button(dialog(gm), /^Close$/).click();
  });

  await test.step('monsters are imported, and one is placed hidden', async () => {
    await show(gm, 'Monsters');
    const bestiary = region(gm, 'Bestiary');
    await button(bestiary, 'Import').click();
    await dialog(gm)
      .getByLabel('Choose a workbook, CSV or JSON file')
      .setInputFiles({ name: 'foes.csv', mimeType: 'text/csv', buffer: Buffer.from(MONSTERS) });
    await button(dialog(gm), 'Make fields of them').click();
    await button(dialog(gm), 'Import 2 monsters').click();
    await gm.getByLabel('How many').fill('2');
    await button(bestiary, 'Place 2 Goblin').click();
    await expect(token(gm, 'Goblin 2')).toBeAttached();
    await gm.getByLabel('How many').fill('1');
    await bestiary.getByLabel('Hidden').check();
    await button(bestiary, 'Place Ghoul').click();
    await expect(token(gm, 'Ghoul')).toBeAttached();
  });

  const sheet = region(ana, 'Mira’s sheet');
  await test.step('a player makes a hero on her phone', async () => {
    await seatPlayer(ana, 'Ana', null);
    await button(ana, 'New hero').tap();
    await ana.getByLabel('Name', { exact: true }).fill('Mira');
    await button(ana, 'Create hero').tap();
    await enter(sheet.getByLabel('Agility', { exact: true }), '16');
    await expect(button(sheet, 'Roll Attack')).toContainText('3');
    await button(sheet, 'Close the sheet').tap();
  });

  await test.step('initiative is rolled, and put right by hand', async () => {
    await button(gm, 'Start a fight').click();
    await button(track(ana), 'Roll initiative').tap();
    await button(track(gm), 'Roll initiative').click();
    await expect(track(gm).getByRole('button', { name: 'Roll initiative' })).toHaveCount(0);
    await button(track(gm), /^Initiative$/).click();
    for (const [name, number] of Object.entries({ Mira: 90, Ghoul: 80, 'Goblin ×2': 70 }))
      await enter(gm.getByLabel(`Initiative of ${name}`), `${number}`);
    await button(dialog(gm), /^Close$/).click();
    await expect(rows(gm)).toHaveText([/90/, /80/, /70/]);
    await expect(rows(ana)).toHaveText([/90/, /70/]);
  });

  await test.step('her attack is corrected, and a total is dealt in one click', async () => {
    await pass('Mira');
    await expect(track(ana)).toContainText('Your turn');
    await show(ana, 'Log');
    await say(ana, '/r 1d1 + @dex');
    await show(gm, 'Log');
    await expect(card(gm, '1d1 + Dex')).toContainText(/\+3\s*Dex|Dex\s*\+3/);
    await button(card(gm, '1d1 + Dex'), 'Correct').click();
    await button(gm, 'Missed modifier').click();
    await gm.getByLabel('Reason').fill('Bless');
    await button(gm, 'Resolve again').click();
    await expect(log(ana)).toContainText('Bless');
    await rows(gm).last().click();
    await button(card(gm, '1d1 + Dex').last(), 'Damage').click();
    await expect(log(gm)).toContainText('Goblin 2 takes 6 damage (7 → 1)');
    await expect(log(ana)).toContainText('Goblin 2 takes 6 damage (badly hurt)');
    await button(ana, 'End turn').tap();
    await expect(track(gm)).toContainText('Mira is done');
  });

  await test.step('the hidden foe’s turn outlasts a restart, and she hears nothing of it', async () => {
    await pass('Ghoul');
    expect(errors).toEqual([]);
    await server.stop('SIGKILL');
    await expect(ana.getByText('Connection lost')).toBeVisible();
    await server.start();
    await Promise.all([gm.reload(), ana.reload()]);
    await expect(track(gm)).toContainText('Hidden turn: Ghoul');
    await expect(phase(ana)).toHaveAttribute('aria-label', /Mira/);
    await pass('Goblin');
    await expect(phase(ana)).toHaveAttribute('aria-label', /Goblin/);
  });

  await test.step('in the second round it comes into the open', async () => {
    await pass('Mira');
    await expect(track(ana)).toContainText(/Round 2[^]*Your turn|Your turn[^]*Round 2/);
    await pass('Ghoul');
    expect(heard()).toMatch(/Goblin/);
    expect(heard()).not.toMatch(/ghoul/i);
    await show(gm, 'Monsters');
    await button(gm.getByRole('listitem', { name: 'Ghoul', exact: true }), /Reveal/).click();
    await expect(phase(ana)).toHaveAttribute('aria-label', /Ghoul/);
    await pass('Goblin');
    await pass('Mira');
    await expect(track(ana)).toContainText('Round 3');
  });
});
