import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { hero, monster } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';
import { hp } from '../testing/rounds.ts';

const hurt = (table, name, amount, faces: number[] = []) =>
  table.rule({ type: 'hurt', creature: table.id(name), amount }, table.gm, faces);
const footingOf = (table, name) => table.view('gm').creatures[table.id(name)].footing;

test('a monster dies at 0 HP', () => {
  const table = party({}, { Foe: monster({ hp: 5 }) });
  hurt(table, 'Foe', 5);
  expect(footingOf(table, 'Foe')).toBe('dead');
});

test.each([
  [12, 'unconscious'],
  [11, 'dead'],
])('at 0 HP a level 5 hero with +1 Constitution who rolls %i is %s', (face, footing) => {
  const table = party({ Hero: hero({ fighter: 2, thief: 5 }, { hp: 5, constitution: 13 }) });
  hurt(table, 'Hero', 5, [face]);
  expect(footingOf(table, 'Hero')).toBe(footing);
});

test('damage to many is told on one card, with the save of a hero that it fells', () => {
  const table = party({ Hero: hero({ fighter: 1 }, { hp: 5 }) }, { Foe: monster({ hp: 5 }) });
  const [{ game }, told] = [table.state, table.feed.party.length];
  const creature = [table.id('Hero'), table.id('Foe')];
  table.rule({ type: 'hurt', creature, amount: '1d6' }, table.gm, [5, 20]);
  expect(table.feed.party.slice(told)).toMatchObject([
    { card: { title: 'Damage to Hero and Foe', rolls: [{ word: 'Saves' }] } },
  ]);
  expect(plainText(table.feed.party.at(-1).line)).toMatch(/Foe\. Hero falls unconscious$/);
  expect([footingOf(table, 'Hero'), footingOf(table, 'Foe')]).toEqual(['unconscious', 'dead']);
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.state.game).toEqual(game);
});

test('each further wound takes another save', () => {
  const table = party({ Hero: hero({ fighter: 1 }, { hp: 5 }) });
  hurt(table, 'Hero', 5, [20]);
  hurt(table, 'Hero', 1, [3]);
  expect(footingOf(table, 'Hero')).toBe('dead');
});

test('a rest heals a roll of HD, and restores all Magic Points', () => {
  const table = party({
    Hero: hero({ cleric: 4 }, { hp: -2, maxHp: 20, maxMp: 9, mpSpent: 7, constitution: 18 }),
  });
  table.rule({ type: 'rest', creatures: [table.id('Hero')] }, table.gm, [1, 2, 3]);
  expect(table.creature('Hero').sheet).toMatchObject({ hp: 4, mpSpent: 0 });
});

test('a placed monster rolls its HD for Hit Points', () => {
  const table = party({});
  table.do({ type: 'place', monster: 'zombie', count: 2 }, table.gm, [1, 2, 6, 5]);
  expect([hp(table, 'Zombie 1'), hp(table, 'Zombie 2')]).toEqual([3, 11]);
});
