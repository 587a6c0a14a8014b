import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { hero, monster } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';
import { effectsOn, lastCard, lastLine } from '../testing/rounds.ts';

function crypt() {
  const table = party({ Thief: hero({ thief: 1 }) }, { Ghoul: monster({ sd: 3 }), Rat: monster() });
  table.do({ type: 'hide', creatures: [table.id('Ghoul')], on: true });
  return table;
}

function roll(table, sneakers: string[], watchers: string[], faces: number[], terms = {}) {
  const sides = {
    sneakers: sneakers.map((name) => table.id(name)),
    watchers: watchers.map((name) => table.id(name)),
  };
  const usual = { skill: 'surprise', creeping: true, watching: false, wild: false };
  const heard = table.feed.party.length;
  table.rule({ type: 'roll-opposed', ...usual, ...sides, ...terms }, table.gm, faces);
  return table.feed.party.slice(heard).map(({ line, card }) => ({ line, card }));
}

test('surprising a hidden monster leaves it hidden, and players hear what they would without it', () => {
  const table = crypt();
  const heard = roll(table, ['Thief'], ['Ghoul', 'Rat'], [6, 6, 1]);
  expect(table.creature('Ghoul')).toMatchObject({ concealed: true, hidden: true });
  expect(effectsOn(table, 'Ghoul')).toEqual(['surprised']);
  expect(heard).toEqual(roll(crypt(), ['Thief'], ['Rat'], [6, 6, 1]));
  expect(lastLine(table)).toBe('Surprise against Notice. Thief: a free round against Rat');
});

test('the dice of a hidden watcher are shown to the GM alone', () => {
  const table = crypt();
  roll(table, ['Thief'], ['Ghoul', 'Rat'], [6, 6, 1, 1, 1], { watching: true });
  const rollers = (audience) => lastCard(table, audience).rolls.map(({ who }) => who.name);
  expect([rollers('party'), rollers('gm')]).toEqual([['Thief'], ['Thief', 'Ghoul']]);
});

test.each([
  ['surprise', [6, 6, 1], 'Surprise: Thief succeeds with 12', ['unnoticed']],
  ['hide', [6, 6, 1], 'Hide: Thief succeeds with 12', ['unnoticed']],
  ['hide', [1, 1, 6], 'Hide: Thief fails with 2', []],
])('against the unseen, players hear their own roll to %s', (skill, faces, line, effects) => {
  const table = crypt();
  const heard = roll(table, ['Thief'], ['Ghoul'], faces, { skill });
  expect(heard.map((entry) => plainText(entry.line))).toEqual([line]);
  expect(JSON.stringify([heard, table.view('party')])).not.toContain('Ghoul');
  expect(effectsOn(table, 'Thief')).toEqual(effects);
});

test('when the unseen creep up in vain, players hear only their own Notice', () => {
  const table = crypt();
  const heard = roll(table, ['Ghoul'], ['Thief'], [1, 1, 1, 5]);
  expect(heard.map((entry) => plainText(entry.line))).toEqual(['Notice: Thief rolls 5']);
  expect(table.creature('Ghoul').concealed).toBe(true);
});

test('an ambusher that is out of the party’s sight stays hidden', () => {
  const table = crypt();
  table.do({ type: 'set-scene', scene: table.state.game.scene, fog: 'hand' });
  roll(table, ['Ghoul'], ['Thief'], [6, 6, 6, 1]);
  expect([table.creature('Ghoul').concealed, effectsOn(table, 'Thief')]).toEqual([
    true,
    ['surprised'],
  ]);
});
