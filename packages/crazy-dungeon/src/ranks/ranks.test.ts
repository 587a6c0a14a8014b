import { expect, test } from 'vitest';
import type { Hero } from '../creatures/sheet.ts';
import { fighter, hunter, magicUser, monster, thief } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';
import { growthView } from './growth.ts';

function awarded(hero: Hero, faces: number[] = []) {
  const game = party({ Ann: hero });
  const { table, ids } = game;
  table.rule({ type: 'award-half-rank', creatures: [ids.Ann], feat: 'stunt' }, table.gm, faces);
  return { ...game, sheet: () => table.creature('Ann').sheet as Hero };
}

const barTo = (spell: string, hero: Hero) =>
  growthView(hero).choices.find((choice) => choice.spell === spell)!.barred;

test('half a Rank changes nothing else', () => {
  const { sheet, line } = awarded(magicUser({ spells: ['heal', 'claw'] }));
  expect(sheet()).toMatchObject({ rank: 1.5, maxHp: 12 });
  expect(growthView(sheet()).spellsToLearn).toBe(0);
  expect(line('party')).toBe('The GM awards half a Rank for a stunt. Ann is now Rank 1½');
});

test.each([
  [2, 4],
  [7, 7],
])('at a whole Rank, a die of %i and Strength 4 add %i HP', (face, gain) => {
  const { sheet, card } = awarded(fighter({ rank: 1.5, strength: 4, hp: 10 }), [face]);
  expect(sheet()).toMatchObject({ rank: 2, hp: 10 + gain, maxHp: 20 + gain });
  expect(card('party')?.verdict.word).toBe(`+${gain} HP`);
});

test('Fighters and Hunters roll a d8, Thieves and Magic-Users a d6', () => {
  const dice = [fighter, hunter, thief, magicUser].map(
    (role) => awarded(role({ rank: 1.5 }), [1]).card()?.rolls[0]?.dice[0]?.sides,
  );
  expect(dice).toEqual([8, 8, 6, 6]);
});

test('the whole party gains together, and one undo takes it back', () => {
  const { table, ids } = party({ Ann: thief({ rank: 1.5 }), Bob: hunter() });
  const before = table.state.game;
  const creatures = [ids.Ann, ids.Bob];
  table.rule({ type: 'award-half-rank', creatures, feat: 'adventure' }, table.gm, [5]);
  expect(table.creature('Ann').sheet).toMatchObject({ rank: 2, maxHp: 21 });
  expect(table.creature('Bob').sheet).toMatchObject({ rank: 1.5, maxHp: 20 });
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.state.game).toEqual(before);
});

test('a Magic-User learns one spell for a new Rank', () => {
  const odo = magicUser({ rank: 1.5, spells: ['burst', 'heal'] });
  const { ids, seats, sheet, line, refusal } = awarded(odo, [3]);
  const learn = (spell: string) =>
    refusal({ type: 'learn-spell', creature: ids.Ann, spell }, seats.Ann);
  expect(learn('heal')).toBe('Ann cannot learn Heal. Already known.');
  expect(learn('burst')).toBeNull();
  expect(line('party')).toBe('Ann learns Burst again');
  expect(learn('claw')).toBe('Ann has no spell to learn until the next Rank.');
  expect(sheet().spells).toEqual(['burst', 'heal', 'burst']);
});

test('and one for each Rank that the GM sets by hand', () => {
  const { table, ids } = party({ Ann: magicUser({ spells: ['burst', 'heal'] }) });
  table.rule({ type: 'set-number', creature: ids.Ann, number: 'rank', value: 4.5 });
  expect(table.view('party').creatures[ids.Ann]!.sheet).toMatchObject({
    growth: { spellsToLearn: 3 },
  });
});

test('Armor is learnt twice, Summon five times and Burst without limit', () => {
  const after = (spell: Hero['spells'][number], times: number) =>
    barTo(spell, magicUser({ rank: 20, spells: Array.from({ length: times }, () => spell) }));
  expect([after('armor', 1), after('summon', 4), after('burst', 15)]).toEqual([null, null, null]);
  expect(after('armor', 2)).toContain('2 times');
  expect(after('summon', 5)).toContain('5 times');
});

test('Summon is learnt once for each Rank from 4', () => {
  expect(barTo('summon', magicUser({ rank: 3.5 }))).toBe('Not before Rank 4');
  expect(barTo('summon', magicUser({ rank: 4 }))).toBeNull();
  expect(barTo('summon', magicUser({ rank: 4, spells: ['summon'] }))).toBe(
    'Not again before Rank 5',
  );
});

test('only the GM gives Ranks, and only to living heroes', () => {
  const { ids, seats, refusal } = party({ Ann: thief({ dead: true }), Rat: monster() });
  const award = (id: string, seat?: string) =>
    refusal({ type: 'award-half-rank', creatures: [id], feat: 'stunt' }, seat);
  expect(award(ids.Ann, seats.Ann)).toContain('GM');
  expect(award(ids.Ann)).toBe('Ann is dead.');
  expect(award(ids.Rat)).toBe('Rat is a monster, and has no Ranks.');
});
