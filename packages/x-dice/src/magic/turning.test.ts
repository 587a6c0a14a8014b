import { expect, test } from 'vitest';
import type { Sheet } from '../creatures/sheet.ts';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import { effectsOn, nextRound, optionOf, play } from '../testing/rounds.ts';

const undead = (hd: number) => monster({ hd, tags: ['undead'] });
const fate = (table, name: string) =>
  table.creature(name).sheet.dead ? 'destroyed' : (effectsOn(table, name)[0] ?? 'stands');

function turn(faces: number[], foes: Record<string, Sheet>, traits = {}) {
  const table = play(
    skirmish({ Hero: hero({ cleric: 3 }, traits) }, foes),
    'Hero',
    'turn-undead',
    undefined,
    faces,
  );
  return { table, fates: Object.keys(foes).map((name) => fate(table, name)) };
}

test.each([
  [[2, 3], 'stands'],
  [[3, 3], 'fleeing'],
  [[5, 6], 'fleeing'],
  [[6, 6], 'destroyed'],
])('undead of 2 HD against %j: %s', (faces, expected) => {
  expect(turn(faces, { Zombie: undead(2), Orc: monster() }).fates).toEqual([expected, 'stands']);
});

test('Wisdom goes on each die', () => {
  expect(turn([2, 2], { Zombie: undead(2) }, { wisdom: 13 }).fates).toEqual(['fleeing']);
});

test('it reaches the weakest first, up to as many HD as the total', () => {
  const foes = { Wight: undead(3), A: undead(2), B: undead(2), C: undead(1), D: undead(1) };
  expect(turn([4, 4], foes).fates).toEqual([
    'stands',
    'fleeing',
    'fleeing',
    'destroyed',
    'destroyed',
  ]);
});

test('the turned flee for 10 rounds, and a Cleric turns once in a fight', () => {
  const { table } = turn([3, 3], { Zombie: undead(2) });
  for (let round = 2; round <= 10; round++) nextRound(table);
  expect(fate(table, 'Zombie')).toBe('fleeing');
  nextRound(table);
  expect(optionOf(table, 'Zombie', 'attack')?.barred).toBeNull();
  expect(optionOf(table, 'Hero', 'turn-undead')?.barred).toBe('Already used in this fight');
  table.do({ type: 'end-fight' });
  table.do({ type: 'start-fight' }, table.gm, [6, 1]);
  expect(optionOf(table, 'Hero', 'turn-undead')?.barred).toBeNull();
});

test('hidden undead take no part of the roll', () => {
  const table = skirmish(
    { Hero: hero({ cleric: 3 }) },
    { A: undead(1), B: undead(2), C: undead(2), D: undead(2) },
  );
  table.do({ type: 'hide', creatures: [table.id('A')], on: true });
  play(table, 'Hero', 'turn-undead', undefined, [3, 3]);
  expect(['A', 'D'].map((name) => fate(table, name))).toEqual(['stands', 'fleeing']);
});

test('it goes by the GM’s table', () => {
  const table = skirmish({ Hero: hero({ cleric: 3 }) }, { A: undead(1), B: undead(2) });
  table.rule({ type: 'set-table', table: 'turning', to: [{ turn: 2, destroy: null }] });
  play(table, 'Hero', 'turn-undead', undefined, [6, 6]);
  expect(['A', 'B'].map((name) => fate(table, name))).toEqual(['fleeing', 'stands']);
});
