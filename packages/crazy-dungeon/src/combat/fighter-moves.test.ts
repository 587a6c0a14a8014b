import { describe, expect, test } from 'vitest';
import type { MoveId } from '../talents/talents.ts';
import { fighter, magicUser, monster } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

const knight = (move: MoveId, rank = 1) => fighter({ weapon: 'sword', move, rank });

describe('Critical Hit', () => {
  test.each([
    [1, 1],
    [1.5, 1],
    [2, 2],
    [5, 3],
  ])('at Rank %d a 12 does %i more', (rank, more) => {
    const fight = duel(knight('critical-hit', rank), monster());
    fight.attack({ attacker: [3, 12], defender: [1], damage: [4] });
    expect([fight.defender.hpLost, fight.card().verdict.word]).toEqual([4 + more, 'Critical hit']);
  });

  test('the 12 must be natural, and can still miss', () => {
    const fight = duel(knight('critical-hit'), monster());
    const modifier = { type: 'add-modifier', on: 'attack', lasts: 'roll' };
    fight.attacker.override({ ...modifier, name: 'High ground', amount: 1 });
    fight.attack({ attacker: [11, 1], defender: [1], damage: [4] });
    fight.attacker.override({ ...modifier, name: 'Mud', amount: -2 });
    fight.attack({ attacker: [12, 1], defender: [11] });
    expect([fight.defender.hpLost, fight.card().verdict.word]).toEqual([4, 'Miss']);
  });
});

describe('Divine Intervention', () => {
  test('a kept 1 counts as 13 and half the Rank, and then modifiers apply', () => {
    const fight = duel(knight('divine-intervention', 5), monster());
    fight.attacker.override({
      type: 'add-modifier',
      name: 'Mud',
      amount: -2,
      on: 'rolls',
      lasts: 'round',
    });
    fight.attack({ attacker: [1, 1], defender: [12], damage: [4] });
    expect([fight.card().rolls[0]?.total, fight.defender.hpLost]).toEqual([13, 4]);
  });

  test('a 1 beside a higher die does nothing', () => {
    const fight = duel(knight('divine-intervention'), monster());
    fight.attack({ attacker: [1, 2], defender: [3] });
    expect(fight.card().rolls[0]?.total).toBe(2);
  });

  test('as an option, any 1 is kept', () => {
    const fight = duel(knight('divine-intervention'), monster());
    fight.choose({ anyOneIntervenes: true });
    fight.attack({ attacker: [7, 1], defender: [12], damage: [4] });
    expect(fight.card().rolls[0]).toMatchObject({
      total: 13,
      dice: [{ kept: false }, { kept: true }],
    });
  });
});

describe('Knockback', () => {
  const classes = ['melee/close', 'melee', 'melee/reach', 'missile/close', 'missile'] as const;
  const brute = monster({
    armor: 9,
    attacks: classes.map((each) => ({ name: each, damage: '1', class: each })),
  });
  const knock = { attacker: [10, 1], defender: [1], damage: [1] };
  const barred = ({ defender }: ReturnType<typeof duel>) =>
    defender.options.filter((option) => option.barred === 'Knocked back').map(({ name }) => name);

  test('a hit with a 10 stops melee this round and the next, even for no damage', () => {
    const fight = duel(knight('knockback'), brute);
    fight.table.plan('Bob', { action: 'melee-close', at: 'Ann' });
    fight.attack(knock);
    expect(fight.line()).toBe('Ann hits Bob, and Bob is knocked back');
    fight.table.next();
    expect(fight.line()).toContain('knocked back');
    fight.table.next();
    expect([fight.table.round, barred(fight)]).toEqual([2, classes.slice(0, 3)]);
    fight.attack({ attacker: [9, 1], defender: [1], damage: [1] });
    fight.table.next();
    expect([fight.table.round, barred(fight)]).toEqual([3, []]);
  });

  test('from Rank 5 it stops Missile/Close too', () => {
    const fight = duel(knight('knockback', 5), brute);
    fight.attack(knock);
    expect(barred(fight)).toEqual(classes.slice(0, 4));
  });

  test('it stops a hero’s fist and Claw, and not Burst', () => {
    const mage = magicUser({ staff: 'druid', spells: ['claw', 'burst'] });
    const fight = duel(knight('knockback'), mage);
    fight.attack(knock);
    expect(barred(fight).sort()).toEqual(['Claw', 'Staff', 'Unarmed']);
  });

  test('a miss knocks nobody back', () => {
    const fight = duel(knight('knockback'), brute);
    fight.attack({ attacker: [10, 1], defender: [11] });
    expect(fight.defender.effects).toEqual([]);
  });

  test('it ends with the fight', () => {
    const fight = duel(knight('knockback'), brute);
    fight.attack(knock);
    expect(fight.defender.effects).toEqual(['Knocked back']);
    fight.table.do({ type: 'end-fight' });
    expect(fight.defender.effects).toEqual([]);
  });

  test.each([undefined, 'bite'])('it does not spoil an order for a group (%s)', (action) => {
    const fight = duel(knight('knockback'), monster());
    fight.add('Cy', monster());
    fight.attack(knock);
    fight.table.next();
    fight.table.plan(['Bob', 'Cy'], { action, at: 'Ann' });
    fight.table.next();
    expect(fight.line()).toMatch(/Bob.*knocked back/);
    fight.table.next([9, 1, 2]);
    expect(fight.line()).toBe('Cy hits Ann for 2');
  });
});
