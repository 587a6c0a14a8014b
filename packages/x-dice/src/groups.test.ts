import {
  benchRulings,
  conditionRulings,
  findRulings,
  groupRulings,
  monsterRulings,
  shopRulings,
  trapRulings,
} from '@dodeca/adventuring/testing';
import { expect, test } from 'vitest';
import { xDice } from './index.ts';
import { hero, monster } from './testing/creatures.ts';
import { party, skirmish } from './testing/party.ts';
import { effectsOn } from './testing/rounds.ts';
import { ROUND } from './time/clock.ts';

const cast = {
  rules: xDice,
  round: ROUND,
  hero: () => hero({ fighter: 1 }, { gold: 20, items: { torch: 1 } }),
  monster,
  check: { skill: 'find-traps' },
  award: { type: 'award-xp', spoils: [], extra: 100 },
};

benchRulings(cast);
groupRulings(cast);
shopRulings(cast);
findRulings(cast);
monsterRulings(cast, (traits) => ({ hd: 2, ac: 10, attack: 'Bite', damage: '1', ...traits }));
trapRulings(cast);
conditionRulings(cast);

test('Raise Dead does not offer the dead who are on the bench, or in another group', () => {
  const dead = hero({ thief: 1 }, { hp: -4, dead: true });
  const table = party({
    Hero: hero({ cleric: 10 }, { maxMp: 20 }),
    Here: dead,
    Benched: dead,
    Apart: dead,
  });
  table.do({ type: 'bench', creatures: [table.id('Benched')], on: true });
  table.do({ type: 'split', creatures: [table.id('Apart')] });
  table.deed('Hero', 'cast-raise-dead');
  const [prompt] = table.seatView(table.ana).prompts;
  expect(prompt?.options.map(({ label }) => label)).toEqual(['Here', 'Nobody']);
});

test('what lasts for a fight ends for a hero who is sent out of it', () => {
  const table = skirmish(
    { Hero: hero({ cleric: 1 }), Friend: hero({ fighter: 1 }) },
    { Ghoul: monster({ hd: 9, tags: ['undead'] }) },
  );
  table.plan('Hero', { action: 'turn-undead' });
  table.next([1]);
  expect(effectsOn(table, 'Hero')).toHaveLength(1);
  table.do({ type: 'new-scene', name: 'Cellar', size: { width: 12, height: 12 } });
  table.do({
    type: 'bring-party',
    scene: table.view('gm').scene!.id,
    creatures: [table.id('Hero')],
  });
  expect(effectsOn(table, 'Hero')).toEqual([]);
});
