import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures/index.ts';
import {
  button,
  card,
  choose,
  enter,
  goOn,
  openSheet,
  openTable,
  placeFromBestiary,
  region,
  show,
  token,
} from './fixtures/table.ts';

const WORKBOOK = 'apps/server/src/testing/cellar.xlsx';

const BAD_CSV = {
  name: 'cellar.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    `Name;Type;CR;Str;Dex;Mind;Spirit;Hit Points;Attack;Dmg;Class
     Mill Eel;Animal;0;1;2;1;1;lots;Bite;1d3;melee close`,
  ),
};

test('a GM imports a monster, edits it, places it under an alias and exports it', async ({
  server,
  newBrowser,
}) => {
  const { gm, watch } = await openTable(server, newBrowser);
  const spectator = await watch();
  const bestiary = region(gm, 'Bestiary');
  const dialog = gm.getByRole('dialog');

  await show(gm, 'Monsters');
  await button(bestiary, 'Import').click();
  await dialog.getByLabel('Choose a workbook, CSV or JSON file').setInputFiles(BAD_CSV);
  await expect(dialog).toContainText('Row 2, column H (Hit Points): “lots” must be');
  await dialog.getByLabel('another file').setInputFiles(WORKBOOK);
  await expect(dialog).toContainText('1 new, 0 to replace');
  await button(dialog, 'Import 1 monster').click();

  await bestiary.getByLabel('Search').fill('mill');
  await expect(button(bestiary, /^Place /)).toHaveCount(1);
  await button(bestiary, 'Edit Mill Eel').click();
  await dialog.getByLabel('Damage').fill('2d4 biting');
  await expect(dialog).toContainText('Damage must be a formula alone');
  await dialog.getByLabel('Damage').fill('2d4');
  await dialog.getByLabel('Alias for players').fill('Ripple');
  await button(dialog, 'Save monster').click();

  await placeFromBestiary(gm, 'Mill Eel', 2);
  await expect(token(spectator, 'Ripple 2')).toBeAttached();

  await button(bestiary, 'Export').click();
  const download = gm.waitForEvent('download');
  await gm.getByRole('menuitem', { name: 'Your own, as CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    'Mill Eel,Animal,Medium,0,1,2,1,1,3,0,Bite,2d4,Melee/Close,,,Ripple',
  );
});

test('a GM writes a poisonous bite and a breath, tries them, and orders the breath at two', async ({
  server,
  newBrowser,
}) => {
  const { gm, addPlayer, place } = await openTable(server, newBrowser);
  await addPlayer('Ana', 'Brogg');
  await addPlayer('Ben', 'Odo');
  const editor = gm.getByRole('dialog');
  await show(gm, 'Monsters');
  await button(gm, 'New monster').click();
  await editor.getByLabel('Name', { exact: true }).fill('Wyrm');
  await button(editor, /^Traits/).click();
  await button(editor, /^Poison$/).click();
  await expect(editor.getByTestId('read-back')).toContainText('On a hit, the target is poisoned');

  await button(editor, 'Add an ability').click();
  await button(editor, /^Breath$/).click();
  const breath = editor.getByRole('group', { name: 'Breath' });
  await breath.getByLabel('Amount').fill('2-12');
  await button(editor, 'Try it').click();
  await expect(breath.getByLabel('Amount')).toBeFocused();
  await expect(breath).toContainText('Amount must be dice, not a range');
  await breath.getByLabel('Amount').fill('1');
  await expect(breath.getByTestId('read-back')).toContainText('3 targets takes 1 fire damage');
  await button(editor, 'Try it').click();
  await expect(region(gm, 'Chance to win')).toContainText(/\d+% to win/);
  await button(editor, 'Save monster').click();

  await place('Wyrm', 1);
  await button(gm, 'Start a fight').click();
  await choose(gm, /^Action:/, 'Breath');
  await expect(button(gm, 'Action: Breath')).toContainText('1 use left');
  await choose(gm, /^Target:/, 'Brogg');
  await choose(gm, /^Target:/, 'Odo');
  await button(gm, /^Order$/).click();
  await goOn(gm);
  const sheet = await openSheet(gm, 'Monsters', 'Wyrm');
  await expect(sheet.getByLabel('Breath: uses left')).toHaveValue('0');
  await enter(sheet.getByLabel('Breath: uses left'), '1');
  await show(gm, 'Log');
  await expect(card(gm, 'Wyrm’s Breath')).toContainText(/Brogg.*Odo/s);
});
