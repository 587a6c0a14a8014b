import { LIMITS, undoneActions } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { isPlanned, skirmish, type Subject, testOfPlans } from './subject.ts';

export function history(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  describe('undo', () => {
    test('leaves what others did since', () => {
      const { table, ben, health, wound } = skirmish(subject);
      const full = health('Hero A');
      wound('Hero A', 2);
      const action = table.lastAction;
      table.do({ type: 'move', creature: table.id('Hero B'), to: [11, 7] }, ben);
      table.do({ type: 'undo', action });
      expect(health('Hero A')).toBe(full);
      expect(table.view('party').tokens[table.id('Hero B')]).toEqual([11, 7]);
      expect(undoneActions(table.feed.party)).toEqual(new Set([action]));
    });

    ofPlans('of an earlier turn lets that creature act again, and leaves the later turn', () => {
      const { table, turn } = skirmish(subject);
      table.do({ type: 'start-fight' });
      table.plan('Foe 1', { at: 'Hero A' });
      table.plan('Foe 2', { at: 'Hero B' });
      turn();
      const action = table.lastAction;
      turn();
      table.do({ type: 'undo', action });
      expect([turn(), turn()]).toEqual(['Foe 1', undefined]);
    });

    ofPlans('of a turn between hidden ones leaves a history that can be rewound', () => {
      const { table } = skirmish(subject, 4);
      const hidden = ['Foe 1', 'Foe 2'].map((name) => table.id(name));
      table.do({ type: 'hide', creatures: hidden, on: true });
      table.do({ type: 'start-fight' });
      ['Foe 1', 'Foe 2', 'Foe 3', 'Foe 4'].forEach((foe, index) => {
        table.plan(foe, { at: index === 2 ? 'Hero B' : 'Hero A' });
      });
      const before = table.state.game;
      const turns = [1, 2, 3, 4].map(() => (table.next(), table.lastAction));
      table.do({ type: 'undo', action: turns[2]! });
      table.do({ type: 'rewind', action: turns[0]! });
      expect(table.state.game).toEqual(before);
    });

    ofPlans('of an earlier turn lets it be aimed anew, although its phase has passed', () => {
      const { table } = skirmish(subject);
      table.do({ type: 'start-fight' });
      table.plan('Hero B', { at: 'Foe 1' });
      table.plan('Foe 3', { at: 'Hero A' });
      table.next();
      const [action, first] = [table.lastAction, table.view('gm').fight!.acting!.creature];
      table.next();
      table.do({ type: 'undo', action });
      const { plan } = table.view('gm').fight!.combatants[first]!;
      const [who, at] = first === table.id('Hero B') ? ['Hero B', 'Foe 2'] : ['Foe 3', 'Hero B'];
      table.plan(who, { action: plan!.action, at });
      table.next();
      expect(table.view('gm').fight!.acting).toEqual({ creature: first, targets: [table.id(at)] });
    });

    test('is refused where later work changed the same thing, and a rewind gets past that', () => {
      const { table, health, wound } = skirmish(subject);
      const full = health('Hero A');
      wound('Hero A', 1);
      const action = table.lastAction;
      wound('Hero A', 1);
      const latecomer = table.seat('Cy');
      expect(table.try({ type: 'undo', action })).toMatchObject({
        code: 'entangled',
        reason: expect.stringContaining('Hero A'),
      });
      table.do({ type: 'rewind', action });
      expect(health('Hero A')).toBe(full);
      expect(table.view('party').seats[latecomer]).toBeDefined();
    });

    ofPlans('of a healing is refused once the woken hero has fought', () => {
      const { table, fell } = skirmish(subject);
      fell('Hero A');
      table.rule(subject.heal(table.id('Hero A'), 5) as object);
      const action = table.lastAction;
      table.do({ type: 'start-fight' });
      table.plan('Hero A', { at: 'Foe 1' });
      table.next();
      expect(table.try({ type: 'undo', action })).toMatchObject({ code: 'entangled' });
    });

    test('of a modifier is refused once a roll has counted it, and not before', () => {
      const { table, ana, ben } = skirmish(subject);
      const [a, b] = [table.id('Hero A'), table.id('Hero B')];
      table.rule(subject.bless(a) as object);
      const action = table.lastAction;
      table.rule(subject.ask([b]) as object);
      table.answer('roll', [], ben);
      table.do({ type: 'undo', action });
      table.do({ type: 'redo', action });
      table.rule(subject.ask([a]) as object);
      table.answer('roll', [], ana);
      expect(table.try({ type: 'undo', action })).toMatchObject({ code: 'entangled' });
    });

    test('can be redone after a second try at the same turn was undone too', () => {
      const { table } = skirmish(subject);
      table.do({ type: 'start-fight' });
      if (isPlanned(subject)) table.plan('Foe 1', { at: 'Hero A' });
      table.next();
      const [action, { game }] = [table.lastAction, table.state];
      table.do({ type: 'undo', action });
      table.next();
      table.do({ type: 'undo', action: table.lastAction });
      table.do({ type: 'redo', action });
      expect(table.state.game).toEqual(game);
    });

    ofPlans('of a roll can be redone only after the modifier that it counted', () => {
      const { table } = skirmish(subject);
      table.do({ type: 'start-fight' });
      table.plan('Foe 1', { at: 'Hero A' });
      table.rule(subject.bless(table.id('Foe 1')) as object);
      const modifier = table.lastAction;
      table.next();
      const turn = table.lastAction;
      for (const action of [turn, modifier]) table.do({ type: 'undo', action });
      expect(table.try({ type: 'redo', action: turn })).toMatchObject({
        reason: expect.stringContaining('must be redone first'),
      });
      for (const action of [modifier, turn]) table.do({ type: 'redo', action });
    });

    test('of a fight’s start cannot be redone once the party has left its foes behind', () => {
      const { table } = skirmish(subject);
      table.do({ type: 'start-fight' });
      const action = table.lastAction;
      table.do({ type: 'undo', action });
      table.do({ type: 'new-scene', name: 'Cellar', size: { width: 20, height: 20 } });
      expect(table.seatView().gm!.redo).toMatchObject({ action });
      table.do({ type: 'bring-party', scene: table.view('gm').scene!.id });
      expect(table.seatView().gm!.redo).toBeNull();
      expect(table.try({ type: 'redo', action })).toMatchObject({ ok: false, code: 'illegal' });
    });

    test('never spreads a fight over two scenes, and a rewind gets past that', () => {
      const { table } = skirmish(subject);
      table.do({ type: 'start-fight' });
      table.do({ type: 'end-fight' });
      const ending = table.lastAction;
      table.do({ type: 'new-scene', name: 'Cellar', size: { width: 20, height: 20 } });
      const scene = table.view('gm').scene!.id;
      table.do({ type: 'set-scene', scene, fog: 'none' });
      table.do({ type: 'bring-party', scene });
      const journey = table.lastAction;
      const refusal = { code: 'entangled', reason: expect.stringContaining('another scene') };
      expect(table.try({ type: 'undo', action: ending })).toMatchObject(refusal);

      table.do({ type: 'place', monster: subject.monster, count: 1 });
      table.do({ type: 'start-fight' });
      expect(table.try({ type: 'undo', action: journey })).toMatchObject({ code: 'entangled' });
      table.do({ type: 'rewind', action: ending });
      expect(table.view('party').fight).toMatchObject({ round: 1 });
    });

    test('cannot be redone once the game has gone another way', () => {
      const { table, wound } = skirmish(subject);
      wound('Hero A', 1);
      const action = table.lastAction;
      table.do({ type: 'undo', action });
      wound('Hero A', 2);
      expect(table.seatView().gm!.redo).toBeNull();
      expect(table.try({ type: 'redo', action })).toMatchObject({ ok: false, code: 'illegal' });
    });

    test('brings a removed, wounded monster back as it was, with its order and its place', () => {
      const { table, wound } = skirmish(subject);
      table.do({ type: 'start-fight' });
      wound('Foe 2', 1);
      if (isPlanned(subject)) table.plan('Foe 2', { at: 'Hero B' });
      else table.do({ type: 'set-initiative', creatures: [table.id('Foe 2')], initiative: 9 });
      const before = [table.view('gm'), table.view('party')];
      table.do({ type: 'remove', creatures: [table.id('Foe 2')] });
      table.do({ type: 'undo', action: table.lastAction });
      expect([table.view('gm'), table.view('party')]).toEqual(before);
    });

    test('says so when an action is too long ago', () => {
      const { table } = skirmish(subject);
      const action = table.lastAction;
      for (let step = 0; step < LIMITS.undoSteps; step++) {
        table.do({ type: 'move', creature: table.id('Hero A'), to: [step % 2, 0] });
      }
      expect(table.try({ type: 'undo', action })).toMatchObject({
        reason: expect.stringContaining('too long ago'),
      });
    });
  });
}
