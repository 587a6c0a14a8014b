import type { MissedModifier } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import { effectsOn, lastCard, lost, play } from '../testing/rounds.ts';

test('a corrected shot keeps its d20 and damage, meets the new target’s AC, and spends one arrow', () => {
  const archer = hero({ thief: 1 }, { items: { bow: 1, arrow: 5 } });
  const table = skirmish({ Hero: archer }, { Rat: monster(), Crab: monster({ ac: 16 }) });
  const correct = (modifiers: MissedModifier[]) =>
    table.do({ type: 'correct', action: table.lastAction, targets: [table.id('Crab')], modifiers });
  play(table, 'Hero', 'bow', 'Rat', [13, 4]);
  correct([]);
  expect([lastCard(table).verdict.word, lost(table, 'Rat'), lost(table, 'Crab')]).toEqual([
    'Miss',
    0,
    0,
  ]);
  correct([{ creature: table.id('Crab'), name: 'On its back', amount: -2, on: 'defence' }]);
  expect([lost(table, 'Crab'), effectsOn(table, 'Crab')]).toEqual([4, []]);
  expect(table.creature('Hero').sheet).toMatchObject({ items: { arrow: 4 } });
});
