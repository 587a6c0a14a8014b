import { abilityRulings, effectRulings, encounterRulings } from '@dodeca/adventuring/testing';
import { expect, test } from 'vitest';
import { inOrder } from '../creatures/abilities.ts';
import { xDice } from '../index.ts';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import { effectsOn, lastCard, lost, optionOf, play } from '../testing/rounds.ts';
import { ABILITY_SCHEMAS } from './schemas.ts';
import { ABILITY_TERMS } from './terms.ts';

const cast = {
  rules: xDice,
  terms: ABILITY_TERMS,
  hero: (hp: number) => hero({ cleric: 1 }, { hp }),
  monster: (traits: object) => monster({ hp: 20, attack: 'Bite', ...traits }),
  faces: { round: [6, 1], hit: [15], miss: [2], fall: [20] },
  file: {
    hero: { race: 'human', classes: { cleric: 1 }, abilities: inOrder() },
    monster: { hd: 1, ac: 10, damage: '1d6', hp: 20, tags: [] },
    weapon: { class: 'melee' },
  },
};

effectRulings(cast);
abilityRulings(cast);
encounterRulings(cast);

/** Foe takes a turn that does this to Hero. */
function suffers(does: object[], faces: number[], victim = hero({ cleric: 1 })) {
  const abilities = ABILITY_SCHEMAS.abilities.parse([{ name: 'Gift', when: 'turn', does }]);
  return play(
    skirmish({ Hero: victim }, { Foe: monster({ abilities }) }),
    'Foe',
    'ability-1',
    'Hero',
    faces,
  );
}

test('armour does not lessen damage', () => {
  const knight = hero({ fighter: 1 }, { armor: 'plate', items: { plate: 1, shield: 1 } });
  expect(lost(suffers([{ kind: 'damage', amount: '1d6' }], [4], knight), 'Hero')).toBe(4);
});

test.each([
  [14, {}, 5],
  [15, {}, 0],
  [15, { halves: true }, 2],
  [7, { tn: 8 }, 5],
  [8, { tn: 8 }, 0],
])('a save of %i with %j lets %i through', (face, more, through) => {
  const save = { score: 'dexterity', ...more };
  expect(lost(suffers([{ kind: 'damage', amount: '1d6', save }], [5, face]), 'Hero')).toBe(through);
});

test('it is the usual save, with half the level and the score’s modifier', () => {
  const does = [{ kind: 'damage', amount: '3', save: { score: 'dexterity' } }];
  const table = suffers(does, [12], hero({ thief: 4 }, { dexterity: 16 }));
  expect([lost(table, 'Hero'), lastCard(table).rolls[0]!.total]).toEqual([0, 15]);
});

test.each([
  [14, 2],
  [15, 0],
])('a save of %i leaves %i of a condition and a modifier', (face, left) => {
  const save = { score: 'wisdom' };
  const does = [
    { kind: 'condition', name: 'Dazed', save },
    { kind: 'modifier', on: 'attack', amount: -1, save },
  ];
  expect(effectsOn(suffers(does, [face, face]), 'Hero')).toHaveLength(left);
});

test('a hero who fails the save at 0 HP is beyond healing, and has to be raised', () => {
  const killing = [
    { kind: 'damage', amount: '30' },
    { kind: 'heal', amount: '5', fallen: true },
  ];
  expect(suffers(killing, [1]).creature('Hero').sheet).toMatchObject({ hp: 0, dead: true });
  expect(suffers([...killing, { kind: 'raise' }], [1]).creature('Hero').sheet).toMatchObject({
    hp: 1,
    dead: false,
  });
});

test('a turn is taken when its side attacks', () => {
  const abilities = ABILITY_SCHEMAS.abilities.parse([{ name: 'Roar', when: 'turn', text: 'Loud' }]);
  const table = skirmish({ Hero: hero({ cleric: 1 }) }, { Foe: monster({ abilities }) });
  expect(optionOf(table, 'Foe', 'ability-1')!.phase).toBe(optionOf(table, 'Foe', 'attack')!.phase);
});

test('what a blow of Bash Heads sets off comes before the next blow', () => {
  const abilities = ABILITY_SCHEMAS.abilities.parse([
    { name: 'Spines', when: 'is-hit', does: [{ kind: 'damage', amount: '1d4' }] },
  ]);
  const table = skirmish({ Hero: hero({ fighter: 3 }) }, { Foe: monster({ hp: 6, abilities }) });
  play(table, 'Hero', 'bash-heads-sword', 'Foe', [15, 1, 4, 15, 1, 3, 15, 6]);
  expect([lost(table, 'Foe'), lost(table, 'Hero')]).toEqual([8, 7]);
});
