import { expect, test } from 'vitest';
import type { Sheet } from '../creatures/sheet.ts';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import {
  carrying,
  effectsOn,
  lastCard,
  lastLine,
  nextRound,
  optionOf,
  play,
} from '../testing/rounds.ts';

function stunt(mover: Sheet, rival: Sheet = monster({ hd: 2 })) {
  return play(skirmish({ Hero: mover }, { Foe: rival }), 'Hero', 'stunt', 'Foe', []);
}

test('both sides are asked for a goal before any die is rolled', () => {
  const table = stunt(hero({ fighter: 2 }));
  table.answer('Disarm', [], table.ana);
  expect(table.seatView(table.ana).prompts).toEqual([]);
  expect(table.seatView().prompts[0]?.text).toContain('Hero wants to disarm Foe');
  table.answer('Knock down', [4, 4, 3, 4]);
  expect([effectsOn(table, 'Foe'), effectsOn(table, 'Hero')]).toEqual([['disarmed'], []]);
});

test('the defender’s goal happens when the defender wins, and the turn is spent', () => {
  const table = stunt(hero({ fighter: 2 }));
  table.answer('Disarm');
  table.answer('Knock down', [3, 3, 3, 4]);
  expect([effectsOn(table, 'Foe'), effectsOn(table, 'Hero')]).toEqual([[], ['prone']]);
  expect(table.view('party').fight?.combatants[table.id('Hero')]?.acted).toBe(true);
});

test('a tie does nothing', () => {
  const table = stunt(hero({ fighter: 2 }));
  table.answer('Pin');
  table.answer('Pin', [3, 4, 5, 2]);
  expect([...effectsOn(table, 'Foe'), ...effectsOn(table, 'Hero')]).toEqual([]);
  expect(lastCard(table).verdict.word).toBe('Tie');
});

test.each([
  ['high Strength goes on each die', { strength: 16 }, 9],
  ['low Strength takes nothing off', { strength: 4 }, 6],
  ['a magic weapon adds its bonus once', carrying({ kind: 'weapon', weapon: 'axe', bonus: 2 }), 8],
])('%s', (_, traits, total) => {
  const table = stunt(hero({ fighter: 3 }, traits));
  table.answer('Disarm');
  table.answer('Stand firm', [2, 2, 2, 1, 1]);
  expect(lastCard(table).rolls[0]?.total).toBe(total);
});

test('a goal in a player’s own words needs the words, and is told when it wins', () => {
  const table = stunt(hero({ fighter: 1 }));
  const answer = {
    type: 'answer',
    prompt: table.seatView().prompts[0]!.id,
    option: 'own',
  } as const;
  expect(table.try(answer)).toMatchObject({ reason: 'Say it in a few words.' });
  table.do({ ...answer, words: 'push it off the cliff' }, table.ana);
  table.answer('Stand firm', [6, 1, 1]);
  expect(lastLine(table)).toContain('Hero gets their way: push it off the cliff');
});

test('a pinned foe loses this round and the next, and nobody waits for it', () => {
  const table = stunt(hero({ fighter: 1 }));
  table.answer('Pin');
  table.answer('Stand firm', [6, 1, 1]);
  nextRound(table);
  expect(table.view('gm').fight?.unready).toEqual([table.id('Hero')]);
  nextRound(table);
  expect(optionOf(table, 'Foe', 'attack')?.barred).toBeNull();
});

test('a monster’s stunt asks the hero’s player', () => {
  const table = play(
    skirmish({ Hero: hero({ fighter: 1 }) }, { Foe: monster() }),
    'Foe',
    'stunt',
    'Hero',
    [],
  );
  table.answer('Knock down');
  table.answer('Disarm', [1, 6], table.ana);
  expect(effectsOn(table, 'Foe')).toEqual(['disarmed']);
});
