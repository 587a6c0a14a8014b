import { undoneActions } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { monster, thief } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';

function corridor() {
  const game = party({ Ann: thief(), Rat: monster(), Bat: monster() });
  const { table, ids } = game;
  type Name = keyof typeof ids;
  const oppose = (who: Name, skill: string, rivals: Name[], against: string, faces: number[]) => {
    const sides = { creature: ids[who], rivals: rivals.map((name) => ids[name]) };
    const checks = { check: { skill }, against: { skill: against } };
    table.rule({ type: 'roll-opposed', ...sides, ...checks }, table.gm, faces);
  };
  const effects = (name: Name) => Object.values(table.creature(name).sheet.effects);
  return { ...game, oppose, effects };
}

test('the higher roll wins', () => {
  const { oppose, line, effects } = corridor();
  oppose('Ann', 'bluff', ['Rat'], 'notice', [5, 5]);
  expect(line('party')).toBe('Bluff against Notice: Ann beats Rat');
  expect(effects('Rat')).toEqual([]);
});

test('one Stealth roll meets each watcher’s Notice, and leaves the losers unaware', () => {
  const { ids, oppose, line, effects } = corridor();
  oppose('Ann', 'stealth', ['Rat', 'Bat'], 'notice', [7, 3, 9]);
  expect(line()).toBe('Stealth against Notice: Ann beats Rat; loses to Bat');
  expect(effects('Rat')).toMatchObject([{ kind: 'unaware', of: ids.Ann }]);
  expect(effects('Bat')).toEqual([]);
});

test('it is the same when the watcher rolls first, and a watcher that wins is aware again', () => {
  const { ids, oppose, effects } = corridor();
  oppose('Rat', 'notice', ['Ann'], 'stealth', [2, 7]);
  expect(effects('Rat')).toMatchObject([{ of: ids.Ann }]);
  oppose('Rat', 'notice', ['Ann'], 'stealth', [12, 7]);
  expect(effects('Rat')).toEqual([]);
});

test('a tie is the GM’s alone to call', () => {
  const { table, seats, oppose, line, effects } = corridor();
  oppose('Ann', 'stealth', ['Rat'], 'notice', [7, 8]);
  expect(table.seatView(seats.Ann).prompts).toEqual([]);
  table.answer('Call it a tie');
  expect(line('party')).toBe('The GM calls it a tie between Ann and Rat');
  expect(effects('Rat')).toEqual([]);
});

test('an undo strikes out every roll of the contest, even one that fell as the first did', () => {
  const { table, oppose } = corridor();
  oppose('Ann', 'stealth', ['Rat'], 'notice', [7, 8]);
  table.answer('Roll again', [7, 8]);
  table.answer('Call it a tie');
  expect(table.seatView().gm!.undo!.label).toMatch(/, and what followed$/);
  table.do({ type: 'undo', action: table.lastAction });
  const undone = undoneActions(table.feed.gm);
  const cards = table.feed.gm.filter(({ card }) => card);
  expect(cards.map(({ action }) => undone.has(action!))).toEqual([true, true]);
});

test('or those who tied roll again, as often as it takes', () => {
  const { table, oppose, line, effects } = corridor();
  oppose('Ann', 'stealth', ['Rat', 'Bat'], 'notice', [7, 8, 12]);
  table.answer('Roll again', [1, 2]);
  table.answer('Roll again', [9, 2]);
  expect(line()).toBe('Stealth against Notice: Ann beats Rat');
  expect(effects('Rat')).toHaveLength(1);
});

test('a hidden monster sneaks up without the party receiving anything', () => {
  const { table, ids, oppose } = corridor();
  table.do({ type: 'hide', creatures: [ids.Rat], on: true });
  const received = () => JSON.stringify([table.view('party'), table.feed.party]);
  const before = received();
  oppose('Rat', 'stealth', ['Ann'], 'notice', [3, 2]);
  expect(received()).toBe(before);
  table.answer('Roll again', [12, 1]);
  expect(received()).toBe(before);
});

test('a hidden watcher’s roll changes nothing in what the party is told', () => {
  const [dull, keen] = [1, 12].map((face) => {
    const { table, ids, oppose } = corridor();
    table.do({ type: 'hide', creatures: [ids.Bat], on: true });
    oppose('Ann', 'stealth', ['Rat', 'Bat'], 'notice', [7, 9, face]);
    const { line, card } = table.feed.party.at(-1)!;
    return { line, card, view: table.view('party') };
  });
  expect(dull).toEqual(keen);
});

test('against the unseen alone, players hear their own roll as they would any check', () => {
  const { table, ids, oppose, card, line } = corridor();
  table.do({ type: 'hide', creatures: [ids.Bat], on: true });
  table.rule({ type: 'roll-check', creature: ids.Ann, check: { skill: 'stealth' } }, table.gm, [7]);
  const plain = card('party');
  oppose('Ann', 'stealth', ['Bat'], 'notice', [7, 12]);
  expect([table.feed.party.filter(({ card }) => card).length, line('party')]).toEqual([
    2,
    'Stealth: Ann rolls 8',
  ]);
  expect(card('party')).toEqual(plain);
});
