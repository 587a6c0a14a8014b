import { describe, expect, test } from 'vitest';
import { type Cast, company } from './company.ts';

const BENCHED = 'Ann is on the bench.';

export function benchRulings(cast: Cast) {
  function withAnnBenched() {
    const game = company(cast);
    game.bench(game.ann);
    return game;
  }

  describe('a hero on the bench', () => {
    test('is in no fight, and is nobody’s target', () => {
      const { table, ann, bob, addFoe, fight } = withAnnBenched();
      const rat = addFoe();
      fight(1);
      expect(Object.keys(bob.view().fight!.combatants)).not.toContain(ann.id);
      const { controls } = table.seatView();
      expect(controls[rat]!.targets).toContain(bob.id);
      expect([...controls[rat]!.targets, ...controls[bob.id]!.targets]).not.toContain(ann.id);
    });

    test('neither gives nor is given anything', () => {
      const { ann, bob } = withAnnBenched();
      const torch = { stack: 'torch', count: 1 };
      expect([
        bob.tries('give-item', { ...torch, to: ann.id }),
        bob.tries('give-gold', { amount: 1, to: ann.id }),
        ann.tries('give-item', { ...torch, to: bob.id }),
        ann.tries('give-gold', { amount: 1, to: bob.id }),
        ann.tries('drop-item', torch),
      ]).toEqual(Array(5).fill(BENCHED));
    });

    test('has no part in loot or in the shop', () => {
      const { ann, bob, gm, refusal, showPile } = withAnnBenched();
      const pile = showPile('Chest', 10);
      gm('set-shop', { open: true });
      gm('set-ware', { item: 'torch', ware: { price: 1 } });
      expect([
        ann.tries('claim-gold', { pile }),
        ann.tries('claim-item', { pile, stack: 'torch', count: 1 }),
        ann.tries('buy', { item: 'torch', count: 1, gold: 1 }),
        refusal({ type: 'split-gold', pile, among: [ann.id, bob.id] }, bob.seat),
      ]).toEqual(Array(4).fill(BENCHED));
    });

    test('earns no experience, unless the GM allows it', () => {
      const { table, ann, refusal } = withAnnBenched();
      const [command, before] = [{ ...cast.award, creatures: [ann.id] }, ann.sheet()];
      expect(refusal(command)).toBe(BENCHED);
      table.do({ type: 'allow', command: { type: 'rules', command } });
      expect(ann.sheet()).not.toEqual(before);
    });

    test('is asked for no roll, and is not waited for', () => {
      const { table, ann, refusal, bench } = company(cast);
      const request = { type: 'ask-for-roll', creatures: [ann.id], check: cast.check };
      table.rule(request);
      expect(table.seatView(ann.seat).prompts).toHaveLength(1);
      bench(ann);
      expect(table.seatView().prompts).toEqual([]);
      expect(refusal(request)).toBe(BENCHED);
    });

    test('goes by the clock, rests with the others, and can be handed things by the GM', () => {
      const { ann, gm, poison, passHours } = withAnnBenched();
      poison(ann, 1, 'hours');
      passHours(1);
      expect(ann.effects()).toEqual([]);

      gm('hurt', { creature: ann.id, amount: 2 });
      const { hp } = ann.sheet();
      gm('rest', { creatures: [ann.id] });
      expect(ann.sheet().hp).toBeGreaterThan(hp);

      gm('put-item', { place: { creature: ann.id }, item: 'torch', count: 1 });
      expect(ann.sheet().pack.bearer.items.torch).toBe(2);
    });
  });
}
