import { describe, expect, test } from 'vitest';
import { village } from './people.ts';
import { type Subject, testOfPlans } from './subject.ts';

export function hirelings(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  function withCellar() {
    const scene = village(subject);
    const { table } = scene;
    const hall = table.state.game.scene;
    table.do({ type: 'new-scene', name: 'Cellar', size: { width: 12, height: 12 } });
    const cellar = Object.keys(table.state.game.scenes).find((id) => id !== hall)!;
    table.do({ type: 'set-scene', scene: cellar, fog: 'none' });
    table.do({ type: 'open-scene', scene: hall });
    const isBelow = (name: string) => table.id(name) in table.state.game.scenes[cellar]!.tokens;
    return { ...scene, cellar, isBelow };
  }

  describe('a hireling', () => {
    test('follows the party and has an open sheet, until it is dismissed', () => {
      const { table, ids, seen, cellar, isBelow, setSide } = withCellar();
      const hall = table.state.game.scene;
      setSide('Foe 1', 'allies');
      table.do({ type: 'hire', creatures: ids('Mayor'), on: true });
      table.do({ type: 'bring-party', scene: cellar });
      expect([isBelow('Mayor'), isBelow('Foe 1')]).toEqual([true, false]);
      expect(seen('Mayor')).toMatchObject({ side: 'allies', hired: true, sheet: {} });
      table.do({ type: 'hire', creatures: ids('Mayor'), on: false });
      expect(seen('Mayor')).toMatchObject({ side: 'allies', sheet: null });
      table.do({ type: 'bring-party', scene: hall });
      expect([isBelow('Mayor'), seen('Mayor')]).toEqual([true, undefined]);
    });

    test('cannot be hired out of the party’s sight', () => {
      const { table, ids } = village(subject);
      table.do({ type: 'hide', creatures: ids('Mayor'), on: true });
      expect(table.try({ type: 'hire', creatures: ids('Mayor'), on: true })).toMatchObject({
        reason: expect.stringContaining('The party cannot see Mayor') as string,
      });
    });

    test('is neither hired nor lent in disguise, which its sheet would give away', () => {
      const { table, ana, setSide } = village(subject);
      const creature = table.id('Foe 1');
      setSide('Foe 1', 'allies');
      table.do({ type: 'disguise', creature, alias: 'Guide' });
      const refused = { reason: expect.stringContaining('Drop the alias first') as string };
      expect(table.try({ type: 'hire', creatures: [creature], on: true })).toMatchObject(refused);
      expect(table.try({ type: 'lend', creature, to: ana })).toMatchObject(refused);
    });

    test('stays with those who stay, unless it is named', () => {
      const { table, ids, cellar, isBelow } = withCellar();
      table.do({ type: 'hire', creatures: ids('Mayor'), on: true });
      table.do({ type: 'bring-party', scene: cellar, creatures: ids('Hero A') });
      expect(isBelow('Mayor')).toBe(false);
      table.do({ type: 'undo', action: table.lastAction });
      table.do({ type: 'bring-party', scene: cellar, creatures: ids('Hero A', 'Mayor') });
      expect(isBelow('Mayor')).toBe(true);
      expect(table.creature('Mayor').group).toBe(table.creature('Hero A').group);
      table.do({ type: 'set-side', creatures: ids('Mayor'), side: 'foes' });
      expect(table.creature('Mayor')).not.toHaveProperty('group');
      expect(table.creature('Mayor')).not.toHaveProperty('hired');
    });
  });

  describe('a lent ally', () => {
    ofPlans('is planned for by its player, until it changes side', () => {
      const { table, ana, ids, setSide } = village(subject);
      const lend = { type: 'lend', creature: table.id('Mayor'), to: ana } as const;
      expect(table.try(lend)).toMatchObject({ reason: 'Only heroes and allies can be lent.' });
      setSide('Mayor', 'allies');
      table.do(lend);
      table.do({ type: 'start-fight' });
      const plan = { type: 'plan', round: 1, creatures: ids('Mayor'), targets: 'nearest' } as const;
      expect(table.view('party').fight!.unready).toContain(table.id('Mayor'));
      table.do(plan, ana);
      setSide('Mayor', 'foes');
      expect(table.try(plan, ana)).toMatchObject({ code: 'forbidden' });
      expect(table.view('gm').fight!.combatants[table.id('Mayor')]!.plan).toBeNull();
    });

    test('still shows as lent when its player is removed, until it is taken back', () => {
      const { table, ana, seen, setSide } = village(subject);
      const creature = table.id('Mayor');
      setSide('Mayor', 'allies');
      table.do({ type: 'lend', creature, to: ana });
      table.do({ type: 'remove-seat', seat: ana });
      expect(seen('Mayor')).toMatchObject({ lentTo: ana, sheet: {} });
      table.do({ type: 'lend', creature, to: null });
      expect(seen('Mayor')).toMatchObject({ lentTo: null, sheet: null });
    });

    test('goes with its player’s hero', () => {
      const { table, ana, ids, cellar, isBelow, setSide } = withCellar();
      setSide('Mayor', 'allies');
      table.do({ type: 'lend', creature: table.id('Mayor'), to: ana });
      table.do({ type: 'bring-party', scene: cellar, creatures: ids('Hero A') });
      expect([isBelow('Mayor'), isBelow('Hero B')]).toEqual([true, false]);
    });
  });
}
