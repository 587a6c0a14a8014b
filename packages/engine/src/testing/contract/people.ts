import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { stageTable } from '../../rehearsal/staging.ts';
import { isPlanned, skirmish, type Subject, testOfPlans } from './subject.ts';

/** A skirmish with the Mayor, a neutral who stands nearer to everyone than any enemy does. */
export function village(subject: Subject, foes = 2) {
  const scene = skirmish(subject, foes);
  const { table } = scene;
  const [x, y] = table.view('gm').tokens[table.id('Hero A')]!;
  table.do({ type: 'add-person', name: 'Mayor', art: 'farmer', at: [x + 1, y] });
  const ids = (...names: string[]) => names.map((name) => table.id(name));
  return {
    ...scene,
    ids,
    seen: (name: string) => table.view('party').creatures[table.id(name)],
    setSide: (name: string, side: 'foes' | 'neutral' | 'allies') =>
      table.do({ type: 'set-side', creatures: ids(name), side }),
    isFighting: (name: string) => table.id(name) in table.view('gm').fight!.combatants,
    aimOf: (name: string) =>
      table
        .view('gm')
        .fight!.combatants[table.id(name)]!.plan!.targets.map(
          (id) => table.state.game.creatures[id]!.name,
        ),
    lines: () => table.feed.party.map(({ line }) => plainText(line)),
  };
}

export function people(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  describe('a neutral', () => {
    test('stays out of a fight, of nearest and spread, and of the count for victory', () => {
      const { table, foes, fell, isFighting, aimOf } = village(subject);
      table.do({ type: 'start-fight' });
      table.do({ type: 'place', monster: subject.monster, count: 1, side: 'neutral' });
      expect(Object.keys(table.view('gm').fight!.combatants)).toHaveLength(4);
      expect(isFighting('Mayor')).toBe(false);
      for (const at of isPlanned(subject) ? ['nearest', 'spread'] : []) {
        table.plan(['Hero A', 'Hero B'], { at });
        table.plan(foes, { at });
        for (const name of ['Hero A', 'Hero B']) expect(aimOf(name)[0]).toMatch(/^Foe/);
        for (const name of foes) expect(aimOf(name)[0]).toMatch(/^Hero/);
      }
      foes.forEach(fell);
      expect(table.seatView().gm!.victor).toBe('party');
    });

    test('that comes into sight of a fight stays out of it', () => {
      const { table, ids, isFighting } = village(subject);
      table.do({ type: 'add-person', name: 'Maid', art: 'cook', hidden: true });
      table.do({ type: 'start-fight' });
      table.do({ type: 'hide', creatures: ids('Maid'), on: false });
      expect(isFighting('Maid')).toBe(false);
    });

    for (const [attacker, side, words] of [
      ['Hero A', 'foes', 'turns against the party'],
      ['Foe 1', 'allies', 'sides with the party'],
    ] as const)
      ofPlans(`attacked by ${attacker} joins the ${side}, until the attack is undone`, () => {
        const { table, seen, isFighting, lines } = village(subject);
        table.do({ type: 'start-fight' });
        expect(table.seatView().controls[table.id(attacker)]!.targets).toContain(table.id('Mayor'));
        table.plan(attacker, { at: 'Mayor' });
        expect([seen('Mayor')!.side, isFighting('Mayor')]).toEqual(['neutral', false]);
        table.next();
        expect([seen('Mayor')!.side, isFighting('Mayor')]).toEqual([side, true]);
        expect(lines()).toContain(`Mayor is attacked, and ${words}`);
        table.do({ type: 'undo', action: table.lastAction });
        expect([seen('Mayor')!.side, isFighting('Mayor')]).toEqual(['neutral', false]);
        expect(seen('Mayor')!.health.word).toBe('');
      });

    ofPlans('is spared by whoever meant to attack it and then has it for a friend', () => {
      const { table, turn, aimOf } = village(subject);
      table.do({ type: 'start-fight' });
      table.plan(['Hero A', 'Foe 1'], { at: 'Mayor' });
      expect(aimOf(turn() === 'Hero A' ? 'Foe 1' : 'Hero A')).toEqual([]);
    });

    ofPlans('keeps a fight going while somebody means to attack it', () => {
      const { table, foes, fell } = village(subject);
      table.do({ type: 'start-fight' });
      foes.forEach(fell);
      table.plan('Hero A', { at: 'Mayor' });
      expect(table.seatView().gm!.victor).toBeNull();
    });

    test('that is told to fight does so against the party', () => {
      const { table, ids, seen, isFighting } = village(subject);
      table.do({ type: 'start-fight' });
      table.do({ type: 'set-fighting', creatures: ids('Mayor'), on: true });
      expect([seen('Mayor')!.side, isFighting('Mayor')]).toEqual(['foes', true]);
    });

    ofPlans('has no part in a rehearsal, where an ally has', () => {
      const { table, setSide } = village(subject);
      const isCast = () => stageTable(table.rules, table.state).cast.includes(table.id('Mayor'));
      expect(isCast()).toBe(false);
      setSide('Mayor', 'allies');
      expect(isCast()).toBe(true);
    });
  });

  describe('a change of side', () => {
    ofPlans('takes a foe that yields out of the fight, and plans aimed at it pass on', () => {
      const { table, setSide, isFighting, aimOf } = village(subject);
      table.do({ type: 'start-fight' });
      table.plan('Hero A', { at: 'spread' });
      const [first] = aimOf('Hero A');
      table.plan('Hero B', { at: first });
      setSide(first!, 'neutral');
      expect(isFighting(first!)).toBe(false);
      expect(aimOf('Hero A')).toEqual([first === 'Foe 1' ? 'Foe 2' : 'Foe 1']);
      expect(aimOf('Hero B')).toEqual([]);
      table.do({ type: 'undo', action: table.lastAction });
      expect(aimOf('Hero B')).toEqual([first]);
    });

    ofPlans('makes an ally, which one order for all sends against the foes', () => {
      const { table, foes, fell, setSide, seen, aimOf } = village(subject);
      table.do({ type: 'start-fight' });
      setSide('Mayor', 'allies');
      table.plan([...foes, 'Mayor'], { at: 'nearest' });
      expect(aimOf('Mayor')[0]).toMatch(/^Foe/);
      expect(seen('Mayor')).toMatchObject({ sheet: null, health: { points: null } });
      expect(table.view('party').fight!.combatants[table.id('Mayor')]!.plan).toBeNull();
      ['Hero A', 'Hero B'].forEach(fell);
      expect(aimOf('Foe 1')).toEqual(['Mayor']);
      expect(table.seatView().gm!.victor).toBeNull();
    });

    test('is refused for a hero, with the reason', () => {
      const { table, ids } = village(subject);
      expect(table.try({ type: 'set-side', creatures: ids('Hero A'), side: 'foes' })).toMatchObject(
        { reason: 'Hero A is a hero, and heroes are always of the party.' },
      );
    });

    test('out of sight changes nothing for the players', () => {
      const { table, ana, ids, setSide } = village(subject);
      table.do({ type: 'hide', creatures: ids('Mayor'), on: true });
      table.do({ type: 'start-fight' });
      const known = () => [table.view('party'), table.seatView(ana), table.feed.party.length];
      const before = structuredClone(known());
      for (const side of ['allies', 'foes', 'neutral'] as const) {
        setSide('Mayor', side);
        expect(known()).toEqual(before);
      }
    });
  });

  describe('a person', () => {
    test('shows no health until it has numbers, and keeps its name, picture and place', () => {
      const { table, seen } = village(subject);
      const creature = table.id('Mayor');
      const at = table.view('party').tokens[creature];
      expect(seen('Mayor')!.health).toEqual({ word: '', share: 1, points: null });
      expect(table.view('gm').creatures[creature]!.commoner).toBe(true);
      table.do({ type: 'give-numbers', creature, monster: subject.monster });
      expect(seen('Mayor')).toMatchObject({ art: 'farmer', side: 'neutral', person: true });
      expect(seen('Mayor')!.health.word).not.toBe('');
      expect(table.view('party').tokens[creature]).toEqual(at);
      const { commoner, sheet } = table.view('gm').creatures[creature]!;
      expect(commoner).toBeUndefined();
      expect(sheet!.title).toBe(table.view('gm').creatures[table.id('Foe 1')]!.sheet!.title);
    });

    test('is never numbered or lettered, even among monsters of its name', () => {
      const { table } = village(subject);
      const { name } = table.seatView().gm!.bestiary.find(({ id }) => id === subject.monster)!;
      table.do({ type: 'add-person', name, art: 'cook', hidden: true });
      const { id } = table.creature(name);
      table.do({ type: 'place', monster: subject.monster, count: 2, hidden: true });
      table.do({ type: 'place', monster: subject.monster, count: 2 });
      expect(table.view('gm').creatures[id]!.name).toBe(name);
      table.do({ type: 'hide', creatures: [id], on: false });
      expect(table.view('party').creatures[id]!.name).toBe(name);
    });
  });
}
