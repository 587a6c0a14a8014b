import { expect, test } from 'vitest';
import { budgetsOf } from './budgets.ts';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { type Build, heroOf, newBuild } from './build.ts';
import { newcomer, readyMade } from './testing.ts';

test.each([
  ['fighter', 20, 50, 3],
  ['hunter', 20, 45, 3],
  ['thief', 16, 45, 4],
  ['magic-user', 12, 35, 4],
] as const)(
  'a %s of Mind 1 starts with %i HP, %i gp and %i skill ranks',
  (role, hp, gold, ranks) => {
    expect(heroOf(newBuild(role))).toMatchObject({ hp, maxHp: hp, gold, rank: 1 });
    expect(budgetsOf(newBuild(role), USUAL_OPTIONS).ranks.amount).toBe(ranks);
  },
);

test.each([
  ['human', [2, 1, 1, 2], 6],
  ['sylvan', [2, 2, 1, 1], 6],
  ['goblin', [2, 1, 2, 1], 6],
  ['wrave', [2, 1, 1, 1], 6],
  ['ogre', [3, 1, 1, 1], 9],
  ['imp', [2, 1, 1, 1], 4],
] as const)(
  'with a point in Strength, a %s has the scores %j and carries %i',
  (race, scores, load) => {
    const build = {
      ...newBuild('thief', race),
      points: { strength: 1, dexterity: 0, mind: 0, spirit: 0 },
    };
    expect(Object.values(heroOf(build).scores)).toEqual(scores);
    expect(budgetsOf(build, USUAL_OPTIONS).load.most).toBe(load);
  },
);

test('a Magic-User gets a staff and 3 ranks of Knowledge (Magic) free, and can add to them', () => {
  const hero = heroOf({
    ...newBuild('magic-user'),
    skills: [{ skill: 'knowledge', topic: 'magic', ranks: 2 }],
  });
  expect(hero).toMatchObject({
    gold: 35,
    items: { staff: 1 },
    skills: [{ skill: 'knowledge', ranks: 5 }],
  });
});

test('a legal build comes to the table as its player’s hero', () => {
  const { table, seat, send } = newcomer();
  expect(
    send({ type: 'build-hero', build: readyMade('Wren', { name: 'Tansy', color: 5 }) }),
  ).toEqual({ ok: true });
  expect(table.creature('Tansy')).toMatchObject({
    owner: seat,
    color: 5,
    sheet: {
      gold: 16,
      armor: 'leather',
      power: 'double-shot',
      items: { 'long-bow': 1, arrow: 10 },
    },
  });
});

const points = (strength: number, dexterity: number) => ({
  points: { strength, dexterity, mind: 0, spirit: 0 },
});

test.each<[string, Partial<Build>, string]>([
  ['Brogg', points(3, 1), 'Those scores take 4 points, and a hero has 3.'],
  ['Brogg', points(2, 0), '1 score point is still to be chosen.'],
  [
    'Brogg',
    { skills: [{ skill: 'notice', ranks: 4 }] },
    'Those skills take 4 ranks, and a Fighter with Mind 1 has 3.',
  ],
  [
    'Brogg',
    { skills: [{ skill: 'sleight-of-hand', ranks: 3 }] },
    'A Fighter cannot put ranks in Sleight of Hand.',
  ],
  [
    'Odo',
    { skills: [{ skill: 'athletics', ranks: 5 }] },
    'A Magic-User cannot put ranks in Athletics.',
  ],
  ['Brogg', { move: null }, 'The Move is still to be chosen.'],
  ['Nix', { move: 'knockback' }, 'Only a Fighter has a Move.'],
  ['Wren', { spells: ['heal'] }, 'Only a Magic-User learns spells.'],
  ['Wren', { power: 'favored-enemy' }, 'Favored Enemy needs a type of monster.'],
  ['Odo', { spells: ['heal', 'heal'] }, 'Heal can be learnt only once.'],
  ['Odo', { spells: ['heal', 'summon'] }, 'Summon needs Rank 4.'],
  ['Odo', { spells: ['heal', 'claw', 'burst'] }, 'That is 3 spells, and Rank 1 allows 2.'],
  [
    'Brogg',
    { purchases: ['axe', 'scale-mail', 'dagger'] },
    'That gear costs 54 gp, and a Fighter starts with 50.',
  ],
  ['Odo', { purchases: ['pole', 'torch'] }, 'That is a load of 3½, and this hero can carry 3.'],
])('%s with %j is barred: %s', (name, changes, reason) => {
  expect(newcomer().send({ type: 'build-hero', build: readyMade(name, changes) })).toEqual({
    ok: false,
    code: 'barred',
    reason,
  });
});

test.each<[Partial<Build>, string]>([
  [{ name: ' ' }, 'The name cannot be empty.'],
  [{ art: 'skeleton' }, 'The art is not one of the portraits.'],
  [{ armor: 'full-plate' }, 'The armor that is worn must be in the pack.'],
  [{ purchases: ['staff'] }, 'The purchases must all be things that are for sale.'],
  [
    { skills: [{ skill: 'knowledge', ranks: 3 }] },
    'The topic is needed for Knowledge, and for no other skill.',
  ],
  [points(4, -1), 'The dexterity must be a whole number from 0 to 20.'],
])('a build with %j makes no sense: %s', (changes, reason) => {
  expect(newcomer().send({ type: 'build-hero', build: readyMade('Brogg', changes) })).toEqual({
    ok: false,
    code: 'malformed',
    reason,
  });
});

test('the GM can allow gear beyond the purse, which is then empty', () => {
  const { table } = newcomer();
  const build = readyMade('Brogg', { purchases: ['axe', 'full-plate'], armor: 'full-plate' });
  table.do({ type: 'allow', command: { type: 'rules', command: { type: 'build-hero', build } } });
  expect(table.creature('Brogg').sheet).toMatchObject({ gold: 0, armor: 'full-plate' });
});
