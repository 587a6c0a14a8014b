import { MINUTE, REST } from '@dodeca/adventuring/public';
import { describe, expect, test } from 'vitest';
import { study } from '../magic/testing.ts';
import { fighter, magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { party } from '../testing/party.ts';

describe('a Boost for one roll', () => {
  function boosted(spell: 'boost-mind' | 'boost-dexterity') {
    const table = study(
      { spells: [spell, 'claw'], staff: 'druid', rank: 3, strength: 1, dexterity: 1, mind: 2 },
      { Rat: monster({ dexterity: 2, hp: 90 }) },
    );
    table.deed('Odo', spell);
    return table;
  }

  test('adds to the first Claw that hits, and to no other', () => {
    const table = boosted('boost-mind');
    table.do({ type: 'start-fight' });
    const claw = (faces: number[]) => {
      table.plan('Odo', { action: 'claw', at: 'Rat' });
      table.next(faces);
      const total = table.card().damage?.total;
      table.next();
      return total;
    };
    expect([claw([1, 9, 9]), claw([9, 1, 1, 3]), claw([9, 1, 1, 3])]).toEqual([undefined, 7, 5]);
  });

  test('does not outlast a rest', () => {
    const table = boosted('boost-mind');
    table.rule({ type: 'rest', creatures: [table.id('Odo')] });
    expect(table.sheet('Odo').effects).toEqual({});
  });

  test('gives no place in the order', () => {
    const table = boosted('boost-dexterity');
    table.do({ type: 'start-fight' });
    table.plan('Odo', { action: 'unarmed', at: 'Rat' });
    table.plan('Rat', { at: 'Odo' });
    expect(table.view('gm').fight?.next).toBe(table.id('Rat'));
  });
});

test('an Illusion outlasts an hour, but not eight', () => {
  const table = study({ spells: ['illusion'] });
  table.deed('Odo', 'illusion', { words: 'a wall' });
  table.rule({ type: 'pass-time', seconds: 60 * MINUTE });
  expect(table.followers).toEqual(['Illusion']);
  table.rule({ type: 'pass-time', seconds: REST - 60 * MINUTE });
  expect([table.followers, table.line()]).toEqual([[], 'Illusion vanishes, as the time is up']);
});

test('what was stored with no end does not outlast a rest either', () => {
  const { table, ids } = party({
    Odo: {
      ...magicUser(),
      effects: {
        'boost-mind': { kind: 'boost', score: 'mind', until: null, once: true },
        unaware: { kind: 'unaware', of: null, until: null },
        poisoned: { kind: 'poisoned', until: null },
      },
    },
  });
  table.rule({ type: 'rest', creatures: [ids.Odo] });
  expect(Object.keys(table.creature('Odo').sheet.effects)).toEqual(['poisoned']);
});

describe('Unaware', () => {
  /** Nix has crept up on both monsters. */
  function creeping() {
    const { table, ids } = party({
      Nix: thief({ weapon: 'sword', dexterity: 1, strength: 1 }),
      Brogg: fighter({ weapon: 'sword', dexterity: 1, strength: 1 }),
      Rat: monster(),
      Bat: monster(),
    });
    const contest = { check: { skill: 'stealth' }, against: { skill: 'notice' } };
    const sides = { creature: ids.Nix, rivals: [ids.Rat, ids.Bat] };
    table.rule({ type: 'roll-opposed', ...contest, ...sides }, table.gm, [12, 1, 1]);
    const unaware = () =>
      ['Rat', 'Bat'].filter((name) => Object.keys(table.creature(name).sheet.effects).length > 0);
    const miss = (attacker: string, at: string, faces: number[]) => {
      table.do({ type: 'start-fight' });
      table.plan(attacker, { at });
      table.next(faces);
    };
    return { table, ids, unaware, miss };
  }

  test('lasts ten minutes', () => {
    const { table, unaware } = creeping();
    table.rule({ type: 'pass-time', seconds: 9 * MINUTE });
    expect(unaware()).toEqual(['Rat', 'Bat']);
    table.rule({ type: 'pass-time', seconds: MINUTE });
    expect(unaware()).toEqual([]);
  });

  test('ends for one who is attacked by anyone, and for the rest with the fight', () => {
    const { table, unaware, miss } = creeping();
    miss('Brogg', 'Rat', [1, 1, 12]);
    expect(unaware()).toEqual(['Bat']);
    table.do({ type: 'end-fight' });
    expect(unaware()).toEqual([]);
  });

  test('ends for all once the sneaker attacks', () => {
    const { unaware, miss } = creeping();
    miss('Nix', 'Rat', [1, 12]);
    expect(unaware()).toEqual([]);
  });

  test('ends for one that the GM sends at the sneaker', () => {
    const { unaware, miss } = creeping();
    miss('Rat', 'Nix', [1, 12]);
    expect(unaware()).toEqual(['Bat']);
  });

  test('keeps monsters that go for the nearest hero off the sneaker', () => {
    const { table, ids } = creeping();
    table.do({ type: 'move', creature: ids.Brogg, to: [0, 0] });
    table.do({ type: 'start-fight' });
    table.plan(['Rat', 'Bat'], { at: 'nearest' });
    const { combatants } = table.view('gm').fight!;
    expect([ids.Rat, ids.Bat].map((id) => combatants[id]?.plan?.targets)).toEqual([
      [ids.Brogg],
      [ids.Brogg],
    ]);
  });

  test('that the GM set ends with any attack', () => {
    const fight = duel(monster(), monster());
    fight.defender.override({ type: 'set-condition', condition: 'unaware' });
    expect(fight.defender.effects).toEqual(['Unaware']);
    fight.attack({ attacker: [1], defender: [12] });
    expect(fight.defender.effects).toEqual([]);
  });
});
