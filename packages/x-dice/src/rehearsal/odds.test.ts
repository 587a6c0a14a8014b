import { readEncounter, Rehearsal } from '@dodeca/engine';
import { expect, test } from 'vitest';
import { inOrder } from '../creatures/abilities.ts';
import type { Levels } from '../creatures/classes.ts';
import { xDice } from '../index.ts';

const RUNS = Number(process.env.ODDS_RUNS ?? 1500);

const character = (classes: Levels, order?: unknown, fields = {}) => ({
  name: 'Hero',
  side: 'party',
  race: 'human',
  classes,
  abilities: inOrder(),
  hp: 200,
  order,
  ...fields,
});
const foe = (block = {}, fields = {}) => ({
  name: 'Foe',
  side: 'foes',
  monster: { hd: 8, ac: 12, damage: '1d6', hp: 400, tags: [], ...block },
  order: 'wait',
  ...fields,
});
const melee = (more = {}) => ({ attack: 'melee', targets: ['Foe'], ...more });

function rehearse(combatants: object[], file = {}, runs = RUNS) {
  const { staging } = readEncounter([xDice], { rules: 'x-dice', combatants, ...file });
  const rehearsal = new Rehearsal(xDice, staging, 1);
  while (rehearsal.tally.runs < runs) rehearsal.run();
  return rehearsal.tally;
}

/** The mean and spread of a loss that is so many d6 and a flat amount, with these chances. */
function moments(cases: [chance: number, dice: number, flat?: number][]) {
  const mean = cases.reduce(
    (sum, [chance, dice, flat = 0]) => sum + chance * (3.5 * dice + flat),
    0,
  );
  const square = cases.reduce(
    (sum, [chance, dice, flat = 0]) => sum + chance * ((35 / 12) * dice + (3.5 * dice + flat) ** 2),
    0,
  );
  return { mean, variance: square - mean ** 2 };
}

test.each([
  [
    'Deadly Swordsman and Killing Stroke',
    character({ fighter: 4 }, melee()),
    foe({ ac: 14 }),
    1,
    [
      [0.5, 2],
      [0.05, 4],
    ],
  ],
  ['Backstab', character({ thief: 3 }, melee({ backstab: true })), foe(), 1, [[0.55, 3]]],
  [
    'Bash Heads',
    character({ fighter: 3 }, melee({ bashHeads: true })),
    foe({ hd: 1 }),
    3,
    [
      [0.55, 1],
      [0.05, 3],
    ],
  ],
  [
    'Bash Heads on the strong',
    character({ fighter: 3 }, melee({ bashHeads: true })),
    foe({ hd: 2 }),
    1,
    [],
  ],
  [
    'Hated Foes with a missile',
    character({ cleric: 3 }, melee({ attack: 'missile' }), { race: 'dwarf' }),
    foe({ tags: ['orc'] }),
    1,
    [[0.55, 1, 2]],
  ],
  [
    'Magic Missile',
    character(
      { 'magic-user': 3 },
      { cast: 'magic-missile', targets: ['Foe'] },
      { spells: ['magic-missile'] },
    ),
    foe(),
    1,
    [[1, 3]],
  ],
])('%s agrees with its exact odds', (_, attacker, target, blows, cases) => {
  const { mean, variance } = moments(cases);
  const found = rehearse([attacker, target], { rounds: 1 }).fates['combatant-1']!.hpLost / RUNS;
  expect(Math.abs(found - blows * mean)).toBeLessThanOrEqual(
    4 * Math.sqrt((blows * variance) / RUNS),
  );
});

test('left to themselves, a Cleric turns the undead and three sides fight to an end', () => {
  const skeletons = [1, 2, 3].map((number) => ({
    name: `Skeleton ${number}`,
    side: 'foes',
    monster: 'skeleton',
  }));
  expect(rehearse([character({ cleric: 12 }), ...skeletons], {}, 20).lengths).toEqual([20]);
  const brawl = ['a', 'b', 'c'].map((side) => ({ name: side, side, monster: 'orc' }));
  expect(Object.keys(rehearse(brawl, {}, 60).wins)).toHaveLength(3);
});

const harm = (amount: number) => [{ kind: 'damage', amount: `${amount}` }];
const ZAP = { name: 'Zap', art: 'ring', text: 'Zap.', level: 1, target: 'foe', most: 1 };

test.each(['house-zap', 'sleep'])('a house spell with the id %s is cast, by order or not', (id) => {
  const file = { rounds: 1, house: { wizard: [{ ...ZAP, id, does: harm(30) }] } };
  for (const order of [{ cast: id, targets: ['Foe'] }, undefined]) {
    const wizard = character({ 'magic-user': 3 }, order, { spells: [id] });
    expect(rehearse([wizard, foe()], file, 1).fates['combatant-1']!.hpLost).toBe(30);
  }
});

test.each([{ damage: '40' }, { damage: '1', onHit: harm(39) }, { damage: '3', strikes: 8 }])(
  'left to itself, a hero takes an own weapon with %j over a sword',
  (traits) => {
    const ownItems = [{ name: 'Brand', weapon: { class: 'melee', ...traits } }];
    const [free, ordered] = [undefined, melee({ attack: 'Brand' })].map((order) =>
      rehearse([character({ thief: 1 }, order, { ownItems }), foe()], { rounds: 1 }, 20),
    );
    expect(free).toEqual(ordered);
  },
);

test.each([
  [character({ wizard: 3 }), 'classes'],
  [
    character({ fighter: 3 }, { attack: 'sword', targets: ['Foe'] }),
    'order.attack (Hero) is "sword", but must be melee or missile',
  ],
  [{ name: 'Hero', side: 'party', monster: 'orcs' }, 'not in the bestiary'],
  [{ name: 'Hero', side: 'party', monster: 3 }, 'must be a bestiary id or a stat block'],
])('a bad combatant is refused with its field (%#)', (combatant, reason) => {
  expect(() => rehearse([combatant, foe()])).toThrow(reason);
});
