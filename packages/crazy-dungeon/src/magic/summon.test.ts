import { expect, test } from 'vitest';
import type { SpellId } from '../talents/spells.ts';
import { monster } from '../testing/creatures.ts';
import { study } from './testing.ts';

const summoner = (spells: SpellId[] = ['summon']) =>
  study({ spells, rank: 4, mind: 1 }, { Rat: monster() });

test('Summon brings 1d4 plus Mind animals, which are Outsiders too and take the player’s orders', () => {
  const table = summoner();
  table.deed('Odo', 'summon-wolf', {}, [2]);
  expect(table.followers).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3']);
  expect(table.creature('Wolf 1')).toMatchObject({
    side: 'party',
    owner: table.sam,
    sheet: { types: ['animal', 'outsider'] },
  });
  expect(table.castsUsed).toBe(1);
});

test('summoned animals are dazed until the next round', () => {
  const table = summoner();
  table.turn({ action: 'summon-wolf' }, [1]);
  expect(() => table.plan('Wolf 1', { at: 'Rat' })).toThrow('already acted');
  table.next();
  table.plan('Wolf 1', { at: 'Rat' });
  table.next([9, 1, 2, 4]);
  expect(table.sheet('Rat').hp).toBe(16);
});

test.each([
  [2, 2],
  [5, 5],
  [6, 5],
])('Summon learnt %i times rolls %i dice', (times, dice) => {
  const table = summoner(Array<SpellId>(times).fill('summon'));
  table.deed('Odo', 'summon-boar', {}, Array<number>(dice).fill(4));
  expect(table.followers).toHaveLength(4 * dice + 1);
});

test('Boost Mind adds to the count, which uses it up between fights', () => {
  const table = summoner(['summon', 'boost-mind']);
  table.deed('Odo', 'boost-mind');
  table.deed('Odo', 'summon-wolf', {}, [1]);
  expect(table.followers).toHaveLength(4);
  expect(table.sheet('Odo').effects).toEqual({});
});

test('summoned animals go after 30 minutes', () => {
  const table = summoner();
  table.deed('Odo', 'summon-wolf', {}, [1]);
  table.rule({ type: 'pass-time', seconds: 30 * 60 - 1 });
  expect(table.followers).toHaveLength(2);
  table.rule({ type: 'pass-time', seconds: 1 });
  expect(table.followers).toEqual([]);
  expect(table.line()).toBe('Wolf 1 and 1 more vanish, as the time is up');
});

test('the caster can dismiss them', () => {
  const table = summoner();
  expect(table.offer('dismiss-summons')).toBeUndefined();
  table.deed('Odo', 'summon-wolf', {}, [1]);
  table.do({ type: 'do', creature: table.id('Odo'), deed: 'dismiss-summons' }, table.sam);
  expect(table.followers).toEqual([]);
});

test('they stay while their caster is unconscious, and go when the caster dies', () => {
  const table = summoner();
  table.deed('Odo', 'summon-wolf', {}, [1]);
  table.override('Odo', { type: 'hurt', amount: 12 });
  expect(table.followers).toHaveLength(2);
  table.override('Odo', { type: 'set-dead', dead: true });
  expect(table.followers).toEqual([]);
});

test('they go when their caster is removed, and an undo brings all back', () => {
  const table = summoner();
  table.deed('Odo', 'summon-wolf', {}, [1]);
  table.do({ type: 'remove', creatures: [table.id('Odo')] });
  expect(table.followers).toEqual([]);
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.followers).toHaveLength(2);
});
