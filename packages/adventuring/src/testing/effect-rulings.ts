import { describe, expect, test } from 'vitest';
import { able, arena, harm, heal, type Showman } from './arena.ts';

/** What each effect and each trait of an attack does, in any rule set. */
export function effectRulings(cast: Showman): void {
  const { hit, miss, fall } = cast.faces;
  const doing = (does: object[], more = {}) => ({
    Ann: able(cast, [{ when: 'turn', does, ...more }]),
  });
  const burning = { kind: 'condition', name: 'Burning', rounds: 2, eachRound: [harm('2')] };

  describe('effects', () => {
    test('damage is a formula, rolled once for all its targets', () => {
      const fight = arena(cast, doing([harm('2d4+1', { of: 'fire' })], { most: 2 }), {
        Bob: 20,
        Cy: 20,
      });
      expect(fight.use(['Bob', 'Cy'], [2, 3])).toEqual([
        'Ann’s Gift: Bob and Cy: each takes 6 fire damage',
      ]);
      expect(fight.hp('Bob', 'Cy')).toEqual([14, 14]);
    });

    test.each([
      ['healing stops at the maximum', [harm('2'), heal('9')], [], 20],
      ['they apply in order', [heal('9'), harm('2')], [], 18],
      ['they pass over the fallen', [harm('20'), heal('5'), harm('1')], fall, 0],
      ['unless they are for them', [harm('20'), heal('5', { fallen: true })], fall, 5],
    ])('%s', (_, does, faces, hp) => {
      const fight = arena(cast, doing(does));
      fight.use('Bob', faces);
      expect(fight.hp('Bob')).toEqual([hp]);
    });

    test('two rounds last through two Ends, the present round’s being the first', () => {
      const fight = arena(cast, doing([burning]));
      fight.use('Bob');
      fight.end();
      expect([fight.hp('Bob'), fight.effects('Bob')]).toEqual([[18], ['Burning']]);
      fight.end();
      expect([fight.hp('Bob'), fight.effects('Bob')]).toEqual([[16], []]);
    });

    test('a condition of the same name renews it, and does not stack', () => {
      const fight = arena(cast, doing([burning]));
      fight.use('Bob');
      fight.end();
      fight.use('Bob');
      expect(fight.effects('Bob')).toEqual(['Burning']);
      for (let ends = 0; ends < 3; ends++) fight.end();
      expect([fight.hp('Bob'), fight.effects('Bob')]).toEqual([[14], []]);
    });

    test('a condition can cost its bearer its turns', () => {
      const fight = arena(
        cast,
        doing([{ kind: 'condition', name: 'Webbed', rounds: 2, losesTurns: true }]),
      );
      const isOut = () =>
        fight.table.state.game.fight!.actedIn[fight.table.id('Bob')] === fight.table.round;
      fight.use('Bob');
      fight.end();
      expect(isOut()).toBe(true);
      fight.end();
      expect([isOut(), fight.option('Bob', 0).barred]).toEqual([false, null]);
    });

    test.each([
      ['attack', 'self'],
      ['defence', 'other'],
      ['damage', 'self'],
    ])('a modifier on %s is named on cards after its ability, while it lasts', (on, to) => {
      const does = [{ kind: 'modifier', on, amount: to === 'self' ? 2 : -2, rounds: 2 }];
      const fight = arena(cast, doing(does, { name: 'Hex', to }));
      const cardOfBite = () => {
        fight.end();
        fight.bite('Bob', [...hit, 3]);
        return JSON.stringify(fight.table.feed.party.at(-1)!.card);
      };
      fight.use(to === 'self' ? undefined : 'Bob');
      expect(cardOfBite()).toContain('Hex');
      expect(fight.hp('Bob')).toEqual([on === 'damage' ? 15 : 17]);
      expect(cardOfBite()).not.toContain('Hex');
    });

    test.each([
      [0, 'fire', 20],
      [0.5, 'fire', 18],
      [2, 'fire', 10],
      [0, 'cold', 15],
    ])('a resistance of ×%d to fire, against 5 %s, leaves %i HP', (times, of, left) => {
      const Bob = able(cast, [{ does: [{ kind: 'resist', of: 'Fire', times }] }]);
      const [breath, bite] = [doing([harm('5', { of })]), { Ann: cast.monster({ of }) }].map(
        (foes) => arena(cast, foes, { Bob }),
      );
      breath!.use('Bob');
      bite!.bite('Bob', [...hit, 5]);
      expect([breath!.hp('Bob'), bite!.hp('Bob')]).toEqual([[left], [left]]);
    });
  });

  describe('attacks', () => {
    test('strikes go round the targets that still stand', () => {
      const fight = arena(cast, { Ann: cast.monster({ strikes: 5 }) }, { Bob: 2, Cy: 20 });
      fight.bite(['Bob', 'Cy'], [...hit, 1, ...hit, 2, ...hit, 1, ...fall, ...miss, ...hit, 4]);
      expect(fight.hp('Bob', 'Cy')).toEqual([0, 14]);
    });

    test('`most` is one attack on each', () => {
      const fight = arena(cast, { Ann: cast.monster({ most: 3 }) }, { Bob: 20, Cy: 20 });
      fight.bite(['Bob', 'Cy'], [...hit, 1, ...hit, 2]);
      expect(fight.hp('Bob', 'Cy')).toEqual([19, 18]);
    });

    test('a rider follows even a hit for 0, and never a miss', () => {
      const Bob = able(cast, [{ does: [{ kind: 'resist', of: 'fire', times: 0 }] }]);
      const fight = arena(cast, { Ann: cast.monster({ of: 'fire', onHit: [harm('3')] }) }, { Bob });
      fight.bite('Bob', miss);
      fight.end();
      fight.bite('Bob', [...hit, 6]);
      expect(fight.hp('Bob')).toEqual([17]);
    });

    test('a recharge is rolled only once it has been used, and gives all its uses back', () => {
      const fight = arena(cast, { Ann: cast.monster({ uses: 2, recharge: 9 }) });
      const { id } = fight.option('Ann', 0);
      fight.end();
      for (let uses = 0; uses < 2; uses++) {
        fight.bite('Bob', miss);
        fight.end([8]);
      }
      expect(fight.option('Ann', id).barred).toBe('It has yet to recharge');
      fight.end([9]);
      expect(fight.option('Ann', id)).toMatchObject({ barred: null, cost: '2 uses left' });
    });
  });
}
