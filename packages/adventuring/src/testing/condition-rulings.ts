import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../time/clock.ts';
import type { Cast } from './company.ts';
import { harm, vault } from './vault.ts';

/** With letting abilities loose, and areas. */
export function conditionRulings(cast: Cast) {
  describe('an ability that is let loose', () => {
    test('has all its saves on one card', () => {
      const { table, ann, bob, cy, gm } = vault(cast);
      const does = [harm('4', { save: { score: 'dexterity', tn: 8, halves: true } })];
      gm('unleash', { name: 'Rockfall', does, creatures: [ann.id, bob.id, cy.id] });
      const { rolls } = table.feed.party.findLast(({ card }) => card)!.card!;
      expect(rolls.map(({ who }) => who.name)).toEqual(['Ann', 'Bob', 'Cy']);
    });

    test('can be a monster’s doing, which then gains by a drain', () => {
      const { ann, gm, addFoe, toughen, lost } = vault(cast);
      const by = addFoe();
      toughen(by);
      gm('hurt', { creature: by, amount: 5 });
      gm('unleash', { name: 'Bite', does: [harm('3', { drains: true })], creatures: [ann.id], by });
      expect(lost(ann.id, by)).toEqual([3, 2]);
    });
  });

  describe('a condition', () => {
    function burning(span?: object, damage = '1') {
      const game = vault(cast);
      const { ann, bob, gm } = game;
      const creature = [ann.id, bob.id];
      gm('set-condition', {
        creature,
        condition: 'other',
        words: 'Burning',
        art: 'fire',
        damage,
        span,
      });
      const pass = (rounds: number, faces: number[] = []) =>
        game.table.rule({ type: 'pass-time', seconds: rounds * cast.round }, game.table.gm, faces);
      return { ...game, pass };
    }

    test('goes on several at once with its icon, and an ability of the same name renews it', () => {
      const { ann, gm, said } = burning({ count: 2, unit: 'rounds' });
      const shown = () => ann.view().creatures[ann.id]!.effects;
      expect(said()).toBe('The GM rules that Ann and Bob are Burning for 2 rounds');
      expect(shown()).toMatchObject([{ name: 'Burning', art: 'fire', left: '2 rounds' }]);
      const does = [{ kind: 'condition', name: 'burning', rounds: 4 }];
      gm('unleash', { name: 'Oil', does, creatures: [ann.id] });
      expect(shown()).toMatchObject([{ left: '4 rounds' }]);
    });

    test('does not name a hidden creature among those that have it', () => {
      const { table, ann, gm, addFoe, said } = vault(cast);
      const rat = addFoe();
      table.do({ type: 'hide', creatures: [rat], on: true });
      gm('set-condition', { creature: [rat, ann.id], condition: 'poisoned' });
      expect(said()).toBe('The GM rules that Ann is Poisoned');
    });

    test('hurts in each of its rounds as time is passed, and ends on time', () => {
      const { ann, pass, allLost } = burning({ count: 3, unit: 'rounds' }, '1d4');
      pass(1, [2]);
      expect([allLost(), ann.effects()]).toEqual([[2, 2, 0], ['Burning']]);
      pass(100, [1, 4]);
      expect([allLost(), ann.effects()]).toEqual([[7, 7, 0], []]);
    });

    test('hurts no more in two half rounds than in one whole', () => {
      const { pass, allLost } = burning();
      for (const rounds of [0.5, 0.5]) pass(rounds);
      expect(allLost()).toEqual([1, 1, 0]);
    });

    test('hurts for 20 rounds at most at once, in every group, and a monster only once', () => {
      const { ann, bob, gm, addFoe, toughen, sendDown, lost } = burning();
      const rat = addFoe();
      toughen(rat);
      gm('set-condition', { creature: rat, condition: 'poisoned', damage: '1' });
      sendDown(ann);
      gm('pass-time', { seconds: HOUR });
      expect(lost(ann.id, bob.id, rat)).toEqual([20, 20, 20]);
    });

    test('runs its course on a journey that a player leads, for a hidden monster too', () => {
      const { table, ann, bob, gm, addFoe, toughen, lost } = burning({ count: 3, unit: 'rounds' });
      const rat = addFoe();
      toughen(rat);
      gm('set-condition', { creature: rat, condition: 'poisoned', damage: '1' });
      table.do({ type: 'new-scene', name: 'Vale', size: { width: 9, height: 9 }, kind: 'region' });
      table.do({ type: 'bring-party', scene: table.view('gm').scene!.id, at: [2, 0] });
      table.do({ type: 'move', creature: ann.id, to: [3, 0] }, ann.seat);
      expect([lost(ann.id, bob.id, rat), ann.effects()]).toEqual([[3, 3, 20], []]);
    });

    test('hurts in a rest, before the rest heals', () => {
      const { ann, gm, allLost } = burning({ count: 3, unit: 'rounds' });
      gm('rest', { creatures: [ann.id] });
      expect(allLost()[0]).toBeLessThan(3);
      expect(allLost()[1]).toBe(3);
    });

    test('hurts in a fight’s last round and outlasts it, where a harmless one in rounds ends', () => {
      const { table, ann, gm, addFoe, fight, allLost } = vault(cast);
      addFoe();
      fight(1);
      const span = { count: 3, unit: 'rounds' };
      gm('set-condition', { creature: ann.id, condition: 'poisoned', damage: '2', span });
      gm('set-condition', { creature: ann.id, condition: 'other', words: 'Prone', span });
      table.do({ type: 'end-fight' });
      expect([allLost()[0], ann.effects()]).toEqual([2, ['Poisoned']]);
      gm('pass-time', { seconds: HOUR });
      expect([allLost()[0], ann.effects()]).toEqual([6, []]);
    });
  });

  describe('an area', () => {
    const AREA = { shape: 'circle', size: 2, from: [9.5, 5.5], towards: [9.5, 5.5] } as const;
    const FLAME = {
      name: 'Flame',
      when: 'turn',
      to: 'other',
      does: [harm('4')],
      area: { shape: 'circle', size: 2 },
    };

    /** Ann's player runs the Imp, which burns the Rat. Each lurker is hidden at its place. */
    function flame(lurkers: Record<string, [number, number]>) {
      const game = vault(cast);
      const { table, ann, put, toughen, scene } = game;
      const imp = table.add(
        'Imp',
        'party',
        { ...(cast.monster() as object), abilities: [FLAME] },
        ann.seat,
      );
      table.do({ type: 'put', scene, fixture: { kind: 'walls', value: [10, 0, 10, 12] } });
      const ids = Object.entries({ Rat: [9, 5] as const, ...lurkers }).map(([name, [x, y]]) => {
        const id = table.add(name, 'foes', cast.monster());
        if (name !== 'Rat') table.do({ type: 'hide', creatures: [id], on: true });
        toughen(id);
        put(id, x, y);
        return id;
      });
      const targets = [ids[0]!];
      const burn = () =>
        table.do({ type: 'do', creature: imp, deed: 'ability-1', targets, area: AREA }, ann.seat);
      return { ...game, imp, ids, targets, burn };
    }
    const LURKERS: Record<string, [number, number]> = {
      Near: [8, 4],
      Far: [5, 5],
      Walled: [10, 5],
    };

    test('is on its option', () => {
      const { table, ann, imp } = flame({});
      expect(table.seatView(ann.seat).controls[imp]!.deeds[0]!.area).toEqual(FLAME.area);
    });

    test('leaves a hidden creature untouched, and gives the GM alone the way to include it', () => {
      const { table, ids, burn, lost, sent } = flame(LURKERS);
      burn();
      const { id, line, spill } = table.feed.gm.find((entry) => entry.spill)!;
      expect(plainText(line)).toBe('Imp’s Flame also covers Near, hidden and so far untouched');
      expect(lost(...ids)).toEqual([4, 0, 0, 0]);
      const before = sent();
      expect(before).not.toMatch(/Near|spill|covers/);
      table.do({ type: 'include', entry: id, ...spill! });
      expect([lost(...ids), sent()]).toEqual([[4, 4, 0, 0], before]);
    });

    test('includes it once, unless that is undone', () => {
      const { table, ids, burn, lost } = flame(LURKERS);
      burn();
      const { id, spill } = table.feed.gm.find((entry) => entry.spill)!;
      const include = { type: 'include', entry: id, ...spill! } as const;
      table.do(include);
      expect(table.view('gm').creatures[ids[1]!]!.includedIn).toEqual([id]);
      expect(table.try(include)).toMatchObject({ reason: 'Near has been included already.' });
      table.do({ type: 'undo', action: table.lastAction });
      table.do(include);
      expect(lost(ids[1]!)).toEqual([4]);
    });

    test.each(['laid', 'nearest', 'spread'] as const)('does the same in a fight: %s', (how) => {
      const { table, ann, imp, ids, targets, fight } = flame(LURKERS);
      fight(1);
      const aim = how === 'laid' ? { targets, area: AREA } : { targets: how };
      const order = { creatures: [imp], action: 'ability-1', ...aim };
      table.do({ type: 'plan', round: 1, ...order }, ann.seat);
      while (table.round === 1) table.next();
      expect(table.feed.gm.flatMap(({ spill }) => spill?.creatures ?? [])).toEqual([ids[1]]);
    });
  });
}
