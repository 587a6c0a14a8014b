import { MONSTER_FORMAT as crazyDungeon } from '@dodeca/crazy-dungeon/public';
import { MONSTER_FORMAT as xDice } from '@dodeca/x-dice/public';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openMonsterFile } from './index.ts';

/** A value, or the attributes and contents of a cell as a spreadsheet writes them. */
type Cell = string | number | null | { as: string; xml: string };
interface Sheet {
  name: string;
  rows: Cell[][];
  state?: string;
  merged?: string;
}

function cellXml(cell: Cell, ref: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${ref}"><v>${cell}</v></c>`;
  if (typeof cell === 'string') return `<c r="${ref}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${ref}" ${cell.as}>${cell.xml}</c>`;
}

function sheetXml({ rows, merged }: Sheet): string {
  const data = rows.map((row, down) => {
    const cells = row.map((cell, across) =>
      cellXml(cell, `${String.fromCharCode(65 + across)}${down + 1}`),
    );
    return `<row r="${down + 1}">${cells.join('')}</row>`;
  });
  const merges = merged ? `<mergeCells><mergeCell ref="${merged}"/></mergeCells>` : '';
  return `<worksheet><sheetData>${data.join('')}</sheetData>${merges}</worksheet>`;
}

const link = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;

function workbook(sheets: Sheet[], instead: Record<string, string> = {}): Uint8Array {
  const each = (xml: (sheet: Sheet, id: string) => string) =>
    sheets.map((sheet, index) => xml(sheet, `s${index}`)).join('');
  const parts = {
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/s${index}.xml`, sheetXml(sheet)])),
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${each(({ name, state = 'visible' }, id) => `<sheet name="${name}" sheetId="${id.slice(1)}" state="${state}" r:id="${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('t', 'styles', 'styles.xml')}${each((_, id) => link(id, 'worksheet', `${id}.xml`))}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...instead,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
    { level: 1 },
  );
}

const HEADINGS = ['Name', 'HD', 'AC', 'Damage', 'Tags'];
const WOLF = ['Волк', 2, 12, '1d6', 'beast'];
const crypt = (...rows: Cell[][]): Sheet => ({ name: 'Crypt', rows: [HEADINGS, ...rows] });
const open = (...sheets: Sheet[]) => openMonsterFile(xDice, workbook(sheets));

test('a workbook gives what its CSV gives, under a title and with everyday headings', async () => {
  const rows = [
    ['My monsters'],
    [],
    'Monster,Type,Size,CR,Str,Dex,Mind,Spirit,Hit Points,Armour,Attack,Dmg,Class'.split(','),
    ['Fée', 'Plant', 'L', 2, 3, 1, 1, 2, 1000, null, 'Thorn', '2d4 + 1', 'Melee/Reach'],
    [...Array(10).fill(null), 'Spit', 2, 'Missile'],
    ['Total', null, null, 2, 3, 1, 1, 2, 1000],
  ];
  const csv = await openMonsterFile(crazyDungeon, strToU8(rows.join('\n')));
  expect(csv).toMatchObject({ monsters: [{ name: 'Fée', hp: 1000, attacks: { length: 2 } }] });
  expect(await openMonsterFile(crazyDungeon, workbook([{ name: 'All', rows }]))).toEqual(csv);
});

test('every sheet of monsters is read, and the others are named', async () => {
  expect(
    await open(
      { name: 'Read me', rows: [['Keep this up to date']] },
      crypt(WOLF),
      { name: 'Party', rows: [['Name', 'HP', 'AC']] },
      { ...crypt(['Ogre', 4, 14, '2d6']), name: 'Hills' },
      { ...crypt(['Draft', 1, 10, 1]), name: 'Old', state: 'hidden' },
      { name: 'Sheet6', rows: [] },
    ),
  ).toMatchObject({
    monsters: [{ name: 'Волк' }, { name: 'Ogre' }],
    warnings: [
      'Sheet “Read me” has no headings, and was left out.',
      'Sheet “Party” has no “HD” column, and was left out.',
      'Sheet “Old” is hidden, and was left out.',
    ],
  });
});

test('a formula counts as its saved result, and a merged cell for each of its rows', async () => {
  const hd = { as: '', xml: '<f>0.1*30</f><v>3.0000000000000004</v>' };
  const damage = { as: 't="str"', xml: '<f>B3&amp;"d6"</f><v>3d6</v>' };
  expect(await open({ ...crypt(WOLF, ['Bear', hd, 13, damage]), merged: 'E2:E3' })).toMatchObject({
    monsters: [{}, { hd: 3, damage: '3d6', tags: ['beast'] }],
  });
});

test('a bad cell is named by its sheet, row and column', async () => {
  const bad = crypt(
    ['Imp', 1, 10, { as: 's="1"', xml: '<v>46028</v>' }],
    [{ as: 't="e"', xml: '<f>Z9</f><v>#REF!</v>' }, 1, 10, 1],
    ['Rat', 1, 10, 1, { as: '', xml: '<f>E2</f><v/>' }],
    ['Bat', 'few', 10, 1],
  );
  expect(await open({ ...crypt(WOLF), name: 'Woods' }, bad)).toEqual({
    ok: false,
    problems: [
      'Sheet “Crypt”, row 2, column D (Damage): “2026-01-06” is a date',
      'Sheet “Crypt”, row 3, column A (Name): its formula gave no value (#REF!)',
      'Sheet “Crypt”, row 4, column E (Tags): its formula gave no value',
      'Sheet “Crypt”, row 5, column B (HD): “few” must be a whole number',
    ].map((start) => expect.stringContaining(start)),
  });
});

const bomb = workbook([crypt(WOLF)], { 'xl/s0.xml': ' '.repeat(21 * 2 ** 20) });

/** The same zip, with the index stating another size for its first part. */
function stating(size: number): Uint8Array {
  const bytes = Buffer.from(bomb);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

const corner = '<worksheet><sheetData><row><c r="GR20000"/></row></sheetData></worksheet>';
const corners = workbook([crypt(), crypt()], {
  'xl/s0.xml': corner,
  'xl/s1.xml': corner,
});

test.each([
  ['a zip bomb', bomb, 'too large once unpacked'],
  ['a zip bomb that states no size', stating(0), 'too large once unpacked'],
  ['a zip bomb that states a small size', stating(100), 'damaged'],
  ['millions of empty cells', corners, 'too large once unpacked'],
  ['a workbook that is cut short', workbook([crypt(WOLF)]).slice(0, 500), 'damaged'],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), 'not an .xlsx workbook'],
  ['an .xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), 'Save it as .xlsx'],
  ['a workbook with nothing in it', workbook([{ name: 'One', rows: [] }]), 'empty'],
])('%s is refused with its cause', async (_, bytes, cause) => {
  expect(await openMonsterFile(xDice, bytes)).toEqual({
    ok: false,
    problems: [expect.stringContaining(cause)],
  });
});

test('a cell of JSON gives a monster its abilities', async () => {
  const abilities = [{ name: 'Howl', text: 'All tremble.', when: 'turn', to: 'foes', does: [] }];
  const rows = [
    [...HEADINGS, 'Strikes', 'Abilities'],
    [...WOLF, 2, JSON.stringify(abilities)],
  ];
  expect(await open({ name: 'Crypt', rows })).toMatchObject({
    monsters: [{ strikes: 2, abilities }],
  });
});
