import { expect, test } from 'vitest';
import type { Sheet } from '../creatures/sheet.ts';
import { fighter, monster, thief } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';

function rolled(sheet: Sheet, check: object, tn: number | undefined, faces: number[]) {
  const game = party({ Ann: sheet });
  game.table.rule({ type: 'roll-check', creature: game.ids.Ann, check, tn }, game.seats.Ann, faces);
  return game;
}

test.each([
  [9, 'Success'],
  [8, 'Failure'],
])('the best die must beat the TN: %i against 8 is a %s', (best, word) => {
  const { card } = rolled(fighter({ strength: 2 }), { score: 'strength' }, 8, [3, best]);
  expect(card('party')).toMatchObject({ title: 'Strength against TN 8', verdict: { word } });
});

test('ranks are added to the best die, and with no TN nobody fails', () => {
  const sneak = thief({ dexterity: 2, skills: [{ skill: 'stealth', ranks: 2 }] });
  const { line, card } = rolled(sneak, { skill: 'stealth' }, undefined, [7, 2]);
  expect(line('party')).toBe('Stealth: Ann rolls 10');
  expect(card()?.verdict.word).toBe('Rolled');
});

test('a score of 0 rolls no dice', () => {
  expect(rolled(thief({ mind: 0 }), { skill: 'notice' }, 0, []).line()).toBe(
    'Notice against TN 0: Ann succeeds with 1',
  );
});

test('a Boost that is good for one roll is used up by it', () => {
  const boost = { kind: 'boost', score: 'mind', until: null, once: true } as const;
  const sheet = fighter({ effects: { 'boost-mind': boost } });
  const { table } = rolled(sheet, { skill: 'notice' }, 6, [1, 2, 3]);
  expect(table.creature('Ann').sheet.effects).toEqual({});
});

test('the party hears nothing of a monster’s check', () => {
  const { line } = rolled(monster(), { score: 'mind' }, undefined, [4]);
  expect(line()).toBe('Mind: Ann rolls 4');
  expect(line('party')).toBe('');
});

test('a check that cannot be made says why', () => {
  const { ids, seats, refusal } = party({ Ann: thief({ hp: 0 }), Bob: thief() });
  const roll = (creature: string, check: object, tn?: number) =>
    refusal({ type: 'roll-check', creature, check, tn }, seats.Ann);
  expect(roll(ids.Ann, { score: 'mind' })).toBe('Ann is unconscious, and cannot roll.');
  expect(roll(ids.Ann, {})).toBe('The check needs a score or a skill.');
  expect(roll(ids.Ann, { skill: 'bluff', topic: 'Cards' })).toContain('only for Knowledge');
  expect(roll(ids.Ann, { score: 'mind' }, 6.5)).toContain('a whole number from 0 to 99');
  expect(roll(ids.Bob, { score: 'mind' })).toContain('Bob');
});
