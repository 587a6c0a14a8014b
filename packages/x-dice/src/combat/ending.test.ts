import { EMPTY_TABLE, ReplayIndex, summariser } from '@dodeca/engine';
import { expect, test } from 'vitest';
import { xDice } from '../index.ts';
import { hero, monster } from '../testing/creatures.ts';
import { skirmish } from '../testing/party.ts';
import { nextRound, play } from '../testing/rounds.ts';

function fightsOf(table, audience = 'party') {
  const [index, summaryOf] = [new ReplayIndex(), summariser(xDice, EMPTY_TABLE)];
  for (const decision of table.decisions)
    index.add(
      summaryOf({ at: 0, ...decision, feedOf: (audience) => decision.feed[audience] ?? [] }),
    );
  return index
    .recap(audience, index.head)
    .fights.map(({ foes, outcome, rounds }) => [foes, outcome, rounds.length]);
}

const under = (kind: string) => monster({ effects: { [kind]: { kind, until: null } } });

test('a fight whose last foes flee can be ended, and is won', () => {
  const table = skirmish({ Hero: hero({ cleric: 3 }) }, { Zombie: monster({ tags: ['undead'] }) });
  play(table, 'Hero', 'turn-undead', undefined, [2, 3]);
  expect(table.seatView().gm!.victor).toBe('party');
  table.do({ type: 'end-fight' });
  expect(fightsOf(table)).toEqual([['Zombie', 'won', 1]]);
});

test.each([
  ['charmed', 'party'],
  ['held', null],
  ['surprised', null],
])('with the last foe %s, the victor is %s', (kind, victor) => {
  const table = skirmish({ Hero: hero({ fighter: 1 }) }, { Orc: under(kind) });
  expect(table.seatView().gm!.victor).toBe(victor);
});

test('a recap counts only the rounds in which a turn was played', () => {
  const table = skirmish({ Hero: hero({ fighter: 1 }) }, { Orc: monster({ hp: 1 }) });
  play(table, 'Hero', 'sword', 'Orc', [15, 3]);
  nextRound(table);
  expect(fightsOf(table)).toEqual([['Orc', 'going on', 2]]);
  table.do({ type: 'end-fight' });
  expect(fightsOf(table)).toEqual([['Orc', 'won', 1]]);
});

test('those who lie through a fight are its foes only if they wake or are attacked', () => {
  const table = skirmish(
    { Hero: hero({ fighter: 1 }) },
    { Guard: under('asleep'), Cook: under('asleep'), Scribe: under('asleep') },
  );
  play(table, 'Hero', 'sword', 'Guard', [1]);
  table.rule({ type: 'hurt', creature: table.id('Cook'), amount: 1 });
  expect(fightsOf(table)[0][0]).toBe('Cook, Guard');
});

test('a sleeper who was not in the fight is worth no XP for it', () => {
  const table = skirmish({ Hero: hero({ fighter: 1 }) }, { Orc: under('fleeing') });
  table.add('Guard', 'foes', under('asleep'));
  table.do({ type: 'end-fight' });
  expect(Object.values(table.state.game.world.spoils).map(({ what }) => what)).toEqual(['Orc']);
});
