import { monstersCsv, monstersJson, readMonsters } from '@dodeca/adventuring/public';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ownMonsterSchema } from '../own-monsters.ts';
import { MONSTER_FORMAT } from './format.ts';

const save = { score: 'strength', tn: 8 };
const poison = {
  kind: 'condition',
  name: 'Poisoned',
  save,
  eachRound: [{ kind: 'damage', amount: '1d4' }],
};
const plain = {
  name: 'Wyrm',
  types: [],
  size: 'large',
  challengeRank: 4,
  scores: { strength: 4, dexterity: 2, mind: 1, spirit: 1 },
  hp: 30,
  armor: 1,
  attacks: [{ name: 'Claw', damage: '1d4', class: 'melee' }],
};
const wyrm = ownMonsterSchema.parse({
  ...plain,
  attacks: [
    ...plain.attacks,
    { name: 'Bite', damage: '1d8', class: 'melee', of: '=acid', strikes: 2, onHit: [poison] },
    { name: 'Tail', damage: '2', class: 'melee', most: 3, uses: 2, recharge: 9 },
  ],
  abilities: [
    { name: '=Roar', when: 'turn', text: 'Loud;  "very", “very”\u00a0loud | @all' },
    { name: 'Hide', does: [{ kind: 'resist', of: 'fire', times: 0.5 }] },
  ],
});

const read = (text: string) => readMonsters(MONSTER_FORMAT, Buffer.from(text));
const HEAD = 'Name,Types,Size,CR,Str,Dex,Mind,Spirit,HP,Armor,Attack,Damage,Class';
const ROW = 'Wyrm,,Large,4,4,2,1,1,30,1,Claw,1d4,Melee';
const withCell = (heading: string, cell: unknown) => {
  const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
  return read(`${HEAD},${heading}\n${ROW},"${text.replaceAll('"', '""')}"`);
};

test.each([
  ['CSV', (monsters) => monstersCsv(MONSTER_FORMAT, monsters)],
  ['JSON', monstersJson],
])('abilities and traits come back whole from %s', (_, write) => {
  const monsters = [wyrm, ownMonsterSchema.parse({ ...plain, name: 'Newt' })];
  expect(read(write(monsters))).toEqual({ ok: true, monsters, warnings: [] });
});

test('a trait has a column only for the attacks that have it, and no cell starts as a formula', () => {
  const [headings = [], cells = []] = parse(monstersCsv(MONSTER_FORMAT, [wyrm]));
  expect(headings.slice(10).join()).toBe(
    'Attack,Damage,Class,Attack 2,Damage 2,Class 2,Damage Type 2,Strikes 2,On Hit 2,' +
      'Attack 3,Damage 3,Class 3,Most Targets 3,Uses 3,Recharge 3,Abilities,Flavour,Picture,Alias',
  );
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test('a trait without a number is of the attack before it', () => {
  const reading = read(`${HEAD},Attack,Damage,Class,Strikes\n${ROW},Bite,1d8,Melee,2`);
  expect(reading.ok && reading.monsters[0]?.attacks.map(({ strikes }) => strikes)).toEqual([
    undefined,
    2,
  ]);
});

const roar = { name: 'Roar', text: 'Loud' };
const breath = (more: object) => [roar, { name: 'Breath', when: 'turn', ...more }];

test.each([
  [
    'Abilities',
    breath({ does: [{ kind: 'damage', amount: '2-12' }] }),
    ', 2nd (Breath), effect 1, amount: “2-12” must be dice, not a range. Write 2d6 for 2-12.',
  ],
  [
    'Abilities',
    breath({ text: 'Hot', uses: 0 }),
    ', 2nd (Breath), uses: “0” must be a whole number from 1 to 99.',
  ],
  ['Abilities', [{ ...roar, wen: 'turn' }], ', 1st (Roar): cannot have a field “wen”.'],
  [
    'Abilities',
    [`Roar: ${'o'.repeat(301)}`],
    `, 1st (Roar), text: “${'o'.repeat(50)}…” can have at most 300 characters.`,
  ],
  [
    'Abilities',
    breath({ text: 'Hot', uses: '2' }),
    ', 2nd (Breath), uses: “2” must be a whole number from 1 to 99, without quotation marks.',
  ],
  ['Abilities', Array(13).fill(roar), ': can have at most 12 entries.'],
  [
    'Abilities',
    '['.repeat(9000) + ']'.repeat(9000),
    ': is nested far deeper than any effect can be.',
  ],
  [
    'Abilities',
    '[{“name”: “Roar”}]',
    ': is not valid JSON, from ““name”: “Roar”}]” on. Make its quotation marks straight ones.',
  ],
  [
    'On Hit',
    [{ ...poison, eachRound: [{ kind: 'heal' }] }],
    ', effect 1 (Poisoned), each round, effect 1, amount: has no value. It must be a formula such as 2d6+1.',
  ],
  ['Strikes', '9', ': “9” must be a whole number from 1 to 8.'],
])('a wrong field under %s is named with its place (%#)', (heading, cell, problem) => {
  expect(withCell(heading, cell)).toEqual({
    ok: false,
    problems: [`Row 2, column N (${heading})${problem}`],
  });
});

test('so it is in JSON, and the sound monsters are not imported either', () => {
  const attacks = [{ ...plain.attacks[0], onHit: [{ ...poison, save: { ...save, tn: 'hard' } }] }];
  expect(read(JSON.stringify([wyrm, { ...plain, name: 'Newt', attacks }]))).toEqual({
    ok: false,
    problems: [
      'Monster 2 (Newt), attack 1, onHit, effect 1 (Poisoned), save, tn: “hard” must be a whole number from 0 to 40.',
    ],
  });
});

test.each(['Sees in the dark', '[Recharge 5] Breath'])(
  '“%s” is left out with a warning',
  (prose) => {
    expect(withCell('Abilities', prose)).toEqual({
      ok: true,
      monsters: [plain],
      warnings: [
        `Row 2, column N (Abilities): “${prose}” is not a list in JSON, and was left out.`,
      ],
    });
  },
);

test('plain strings are abilities with a text alone, in a cell and in JSON', () => {
  const long = 'Can squeeze through any gap that a coin would roll through';
  const given = ['Flies', ' ', 'Keen nose: smells gold', long, roar];
  const abilities = [
    { name: 'Flies', text: 'Flies' },
    { name: 'Keen nose', text: 'smells gold' },
    { name: 'Can squeeze through any gap that a…', text: long },
    roar,
  ].map((each) => ({ ...each, when: 'always', to: 'self', does: [] }));
  const reading = { ok: true, monsters: [{ ...plain, abilities }], warnings: [] };
  expect(withCell('Abilities', given)).toEqual(reading);
  expect(read(JSON.stringify({ ...plain, abilities: given }))).toEqual(reading);
});

test('a terminal is told of them in sentences', () => {
  expect(MONSTER_FORMAT.describe(wyrm)).toEqual(
    expect.arrayContaining([
      '  Claw: 1d4, Melee',
      expect.stringContaining('  Bite: 1d8 =acid, Melee. Strikes 2 times. On a hit, the target is'),
      '  Hide: It takes half damage from fire.',
    ]),
  );
});
