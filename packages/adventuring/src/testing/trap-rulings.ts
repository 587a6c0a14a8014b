import type { TriggerEffect } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import type { Working } from '../abilities/ability.ts';
import type { WorldInView } from '../views.ts';
import type { Cast } from './company.ts';
import { box, harm, vault } from './vault.ts';

const VENOM: Working = { kind: 'condition', name: 'Numb', rounds: 3, eachRound: [harm('1')] };

export function trapRulings(cast: Cast) {
  type Trap = Partial<Extract<TriggerEffect, { kind: 'trap' }>>;
  const trigger = (scene: string, trap: Trap, more = {}) => ({
    type: 'set-trigger' as const,
    scene,
    trigger: 'plate',
    name: 'Pressure plate',
    outline: box(5, 0, 6, 12),
    repeats: false,
    effects: [
      { kind: 'trap' as const, who: 'hero' as const, name: 'Darts', does: [harm('3')], ...trap },
    ],
    ...more,
  });

  function trapped(trap: Trap = {}, more = {}) {
    const game = vault(cast);
    const { table, ann, scene } = game;
    table.do(trigger(scene, trap, more));
    const walk = (x: number, faces: number[] = []) =>
      table.do({ type: 'move', creature: ann.id, to: [x, 3] }, ann.seat, faces);
    return { ...game, walk };
  }

  describe('a trap on a trigger area', () => {
    test('is secret, strikes whoever walks in, and goes back with one undo of the GM’s', () => {
      const { table, ann, scene, sent, said, allLost } = vault(cast);
      const before = sent();
      table.do(trigger(scene, { does: [harm('1d6'), VENOM] }));
      expect(sent()).toBe(before);

      const { game } = table.state;
      table.do({ type: 'move', creature: ann.id, to: [8, 3] }, ann.seat, [4]);
      expect([allLost(), ann.effects(), said()]).toEqual([
        [4, 0, 0],
        ['Numb'],
        'Darts: Ann is numb',
      ]);
      expect(table.seatView(ann.seat).takeBack).toBeNull();
      expect(sent()).not.toContain('Pressure');
      table.do({ type: 'undo', action: table.lastAction });
      expect(table.state.game).toEqual(game);
    });

    test('can strike the whole group, and passes over the fallen', () => {
      const { cy, gm, walk, allLost } = trapped({ who: 'group' });
      gm('hurt', { creature: cy.id, amount: 50 });
      walk(8);
      expect(allLost()).toEqual([3, 3, 50]);
    });

    test.each([
      [false, 3],
      [true, 6],
    ])('with repeats %s, two crossings cost %i HP', (repeats, hp) => {
      const { walk, allLost } = trapped({}, { repeats });
      for (const x of [8, 8, 2]) walk(x);
      expect(allLost()[0]).toBe(hp);
    });

    test('does nothing while it is disarmed', () => {
      const { table, scene, walk, allLost } = trapped();
      const arm = (on: boolean) => table.do({ type: 'arm-trigger', scene, trigger: 'plate', on });
      arm(false);
      walk(8);
      arm(true);
      walk(2);
      expect(allLost()).toEqual([3, 0, 0]);
    });

    describe('with real dice', () => {
      function caught() {
        const save = { score: 'dexterity', tn: 8 };
        const game = trapped({ does: [harm('3', { save })] });
        const { table, ann, walk } = game;
        table.do({ type: 'allow-real-dice', on: true });
        table.do({ type: 'use-real-dice', on: true }, ann.seat);
        const before = table.state.game;
        walk(8);
        const asked = () => table.seatView(ann.seat).prompts[0]!;
        return { ...game, before, asked };
      }

      test('the step is made, and then its player rolls the save', () => {
        const { table, ann, asked, before, allLost } = caught();
        expect([table.view('gm').tokens[ann.id], allLost()]).toEqual([
          [5, 3],
          [0, 0, 0],
        ]);
        expect([asked().title, table.seatView(ann.seat).takeBack]).toEqual(['A trap: Darts', null]);
        table.do({ type: 'answer', prompt: asked().id, option: 'roll' }, ann.seat);
        const { id, dice } = table.seatView(ann.seat).prompts.find((each) => each.dice)!;
        const faces = dice!.map(() => 2);
        table.do({ type: 'answer', prompt: id, option: 'typed', faces }, ann.seat);
        expect([allLost(), table.seatView(ann.seat).prompts]).toEqual([[3, 0, 0], []]);
        table.do({ type: 'undo', action: table.lastAction });
        expect(table.state.game).toEqual(before);
      });

      test('it goes on by itself when its saver falls', () => {
        const { table, ann, gm } = caught();
        gm('set-number', { creature: ann.id, number: 'hp', value: 0 });
        expect([table.state.game.procedures, table.state.pending.prompts]).toEqual([{}, {}]);
      });

      test('the GM can have Dodeca roll it', () => {
        const { table, asked } = caught();
        table.do({ type: 'answer', prompt: asked().id, option: 'roll' });
        expect(table.state.pending.awaited).toEqual({});
        expect(table.feed.party.at(-1)!.card!.rolls).toHaveLength(1);
      });
    });

    test('stops the steps that were sent ahead of its news, and no later one', () => {
      const { table, ann } = trapped();
      const step = (x: number, ahead?: true) => {
        table.do({ type: 'move', creature: ann.id, to: [x, 3], ahead }, ann.seat);
        return table.view('gm').tokens[ann.id]![0];
      };
      const sentAtOnce = [step(4), step(5, true), step(6, true), step(7, true)];
      expect([...sentAtOnce, step(6), step(7, true)]).toEqual([4, 5, 5, 5, 6, 7]);
    });

    test('leaves the next step free to be taken back', () => {
      const { table, ann, walk } = trapped();
      for (const x of [8, 8]) walk(x);
      table.do({ type: 'take-back', action: table.seatView(ann.seat).takeBack!.action }, ann.seat);
      expect(table.view('gm').tokens[ann.id]).toEqual([5, 3]);
    });

    test.each([
      [[], /must have an effect/],
      [[harm('lots')], /amount/],
      [[{ kind: 'summon', monster: 'Rat', count: '1' }], /cannot summon/],
    ])('is not saved with %j', (does, reason) => {
      const { table, scene } = vault(cast);
      expect(table.try(trigger(scene, { does }))).toMatchObject({
        code: 'malformed',
        reason: expect.stringMatching(reason),
      });
    });
  });

  describe('a trap on a door', () => {
    function doorway() {
      const game = vault(cast);
      const { table, scene } = game;
      const value = { line: [6, 3, 6, 4], kind: 'door', open: false } as const;
      table.do({ type: 'put', scene, fixture: { kind: 'doors', value } });
      const door = Object.keys(table.view('gm').scene!.layout.doors)[0]!;
      table.do(trigger(scene, {}, { outline: box(5, 3, 7, 4), onDoor: true, repeats: true }));
      const swing = (open: boolean, seat = table.gm, lift?: boolean) =>
        table.do({ type: 'swing-door', scene, door, open, lift }, seat);
      return { ...game, swing };
    }

    test('springs on opening, and not on walking up or on shutting', () => {
      const { table, ann, swing, allLost } = doorway();
      table.do({ type: 'move', creature: ann.id, to: [5, 3] }, ann.seat);
      expect(allLost()).toEqual([0, 0, 0]);
      swing(true, ann.seat, true);
      swing(true, ann.seat);
      swing(false, ann.seat);
      expect(allLost()).toEqual([3, 0, 0]);
    });

    test('the GM opens it for whoever stands beside it, unless lifting', () => {
      const { table, bob, put, swing, allLost } = doorway();
      for (const open of [true, false]) swing(open);
      put(bob.id, 5, 3);
      for (const open of [true, false]) swing(open, table.gm, true);
      expect(allLost()).toEqual([0, 0, 0]);
      swing(true);
      expect(allLost()).toEqual([0, 3, 0]);
    });

    test('needs a door', () => {
      const { table, scene } = vault(cast);
      expect(table.try(trigger(scene, {}, { onDoor: true }))).toMatchObject({
        reason: 'There is no door in that area.',
      });
    });
  });

  describe('a trap on a pile', () => {
    const NEEDLE = { name: 'Needle', does: [harm('2')], who: 'hero', repeats: false };
    const TORCH = { stack: 'torch', count: 1 };

    test('is secret, springs once on whoever takes, and is undone with the taking', () => {
      const { table, ann, bob, gm, showPile, sent, allLost } = vault(cast);
      const pile = showPile('Chest', 9);
      const before = sent();
      gm('trap-pile', { pile, trap: NEEDLE });
      expect(sent()).toBe(before);

      const { game } = table.state;
      expect(bob.tries('claim-gold', { pile })).toBeNull();
      const action = table.lastAction;
      expect((table.view('gm').world as WorldInView).trade.piles[0]!.trap!.spent).toBe(true);
      expect(allLost()).toEqual([0, 2, 0]);
      table.do({ type: 'undo', action });
      expect(table.state.game).toEqual(game);

      expect([
        ann.tries('claim-gold', { pile }),
        bob.tries('claim-item', { pile, ...TORCH }),
      ]).toEqual([null, null]);
      expect(allLost()).toEqual([2, 0, 0]);
    });

    test('can strike the group each time, down to the last thing in it', () => {
      const { table, ann, bob, gm, showPile, allLost } = vault(cast);
      const pile = showPile('Chest', 8);
      gm('trap-pile', { pile, trap: { ...NEEDLE, who: 'group', repeats: true } });
      table.rule({ type: 'split-gold', pile, among: [ann.id, bob.id] }, bob.seat);
      expect(ann.tries('claim-item', { pile, ...TORCH })).toBeNull();
      expect([allLost(), ann.world().trade.piles]).toEqual([[4, 4, 4], []]);
    });

    test('asks each player who uses real dice for their save, and nobody again in a correction', () => {
      const { table, ann, bob, gm, showPile, allLost } = vault(cast);
      const pile = showPile('Chest', 8);
      const does = [harm('4', { save: { score: 'dexterity', tn: 19 } })];
      gm('trap-pile', { pile, trap: { ...NEEDLE, who: 'group', does } });
      table.do({ type: 'allow-real-dice', on: true });
      for (const { seat } of [ann, bob]) table.do({ type: 'use-real-dice', on: true }, seat);
      expect(bob.tries('claim-gold', { pile })).toBeNull();
      const prompt = table.seatView(bob.seat).prompts[0]!.id;
      table.do({ type: 'answer', prompt, option: 'roll' }, bob.seat);
      for (const { seat } of [bob, ann]) {
        const { id, dice } = table.seatView(seat).prompts.find((each) => each.dice)!;
        table.do({ type: 'answer', prompt: id, option: 'typed', faces: dice!.map(() => 2) }, seat);
      }
      expect(allLost().slice(0, 2)).toEqual([4, 4]);

      const modifiers = [{ creature: ann.id, name: 'Luck', amount: 20, on: 'rolls' }];
      table.do({ type: 'correct', action: table.lastAction, modifiers });
      expect([allLost().slice(0, 2), table.state.pending.prompts]).toEqual([[0, 4], {}]);
    });

    test('does nothing while it is disarmed', () => {
      const { ann, gm, showPile, allLost } = vault(cast);
      const pile = showPile('Chest', 8);
      gm('trap-pile', { pile, trap: { ...NEEDLE, spent: true } });
      expect([ann.tries('claim-gold', { pile }), allLost()]).toEqual([null, [0, 0, 0]]);
    });
  });
}
