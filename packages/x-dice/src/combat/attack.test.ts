import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { HEROES } from '../creatures/heroes.ts';
import { skirmish } from '../testing/skirmish.ts';

test.each([
  ['meets the AC hits, with Strength on the damage', [10, 4], 3],
  ['falls one short misses', [9], 8],
])('a d20 that with Hit Dice and Strength %s', (_, faces, hp) => {
  const table = skirmish();
  table.plan('Hild', { at: 'Orc' });
  table.next(faces);
  expect(table.creature('Orc').sheet.hp).toBe(hp);
});

test.each([
  ['20 hits any AC', 99, [20, 1], 'Hit'],
  ['1 misses any AC', 0, [1], 'Miss'],
])('a %s', (_, ac, faces, word) => {
  const table = skirmish();
  const dummy = table.add('Dummy', 'foes', { ...HEROES[0]!.sheet, ac });
  table.do({ type: 'set-fighting', creatures: [dummy], on: true });
  table.plan('Hild', { at: 'Dummy' });
  table.next(faces);
  expect(table.feed.gm.at(-1)?.card?.verdict.word).toBe(word);
});

test('the party learns neither a monster’s AC nor its HP', () => {
  const table = skirmish();
  table.plan('Hild', { at: 'Orc' });
  table.next([15, 1]);
  const card = table.feed.party.at(-1)!.card!;
  expect([card.rolls[0]?.basis, plainText(card.outcome)]).toEqual(['Against AC', 'Orc is hurt']);
});

test('a hidden attacker stays nameless', () => {
  const table = skirmish();
  table.do({ type: 'hide', creatures: [table.id('Orc')], on: true });
  table.plan('Orc', { at: 'Hild' });
  table.next([15, 3]);
  expect(plainText(table.feed.party.at(-1)!.line)).toBe('Something unseen hits Hild for 3');
});
