import { describe, expect, test } from 'vitest';
import { shopsOf } from '../trade/trade.ts';
import type { WorldInView } from '../views.ts';
import { type Cast, company } from './company.ts';

const TORCH = { item: 'torch', count: 1 };

/** Marl's Stores is shut, and has only two torches, at 7 gp. */
function town(cast: Cast) {
  const game = company(cast);
  const trade = () => (game.table.view('gm').world as WorldInView).trade;
  function addShop(name: string, stock: unknown = 'nothing') {
    game.gm('add-shop', { name, with: stock });
    return shopsOf(trade()).find(([, shop]) => shop.name === name)![0];
  }
  const shop = addShop('Marl’s Stores');
  game.gm('set-ware', { shop, item: 'torch', ware: { price: 7, left: 2 } });
  return { ...game, trade, addShop, shop, stores: () => trade().shops![shop]! };
}

export function shopRulings(cast: Cast) {
  describe('several shops', () => {
    test('a new one is empty, has all that is listed, or is a copy that then goes its own way', () => {
      const { gm, trade, addShop, shop, stores } = town(cast);
      gm('set-buy-back', { shop, item: 'torch', price: 2 });
      const [full, copy] = [addShop('Full', 'everything'), addShop('Copy', { copyOf: shop })];
      expect(trade().shops![full]!.shelf).toEqual(trade().shop!.shelf);
      expect(trade().shops![copy]).toEqual({ ...stores(), name: 'Copy' });
      gm('stock-shop', { shop: copy, with: 'nothing' });
      expect([trade().shops![copy]!.kinds, stores().kinds]).toEqual([[], ['torch']]);
    });

    test('each has its own door, prices and count, and no id means the first', () => {
      const { ann, gm, trade, shop, stores } = town(cast);
      gm('set-ware', { item: 'torch', ware: { price: 1, left: 5 } });
      gm('set-buy-back', { shop, item: 'torch', price: 2 });
      gm('set-shop', { shop, open: true });
      expect([
        ann.tries('buy', { ...TORCH, gold: 1 }),
        ann.tries('buy', { ...TORCH, shop, gold: 1 }),
        ann.tries('buy', { ...TORCH, shop, gold: 7 }),
        ann.tries('sell', { shop, stack: 'torch', count: 1, gold: 2 }),
      ]).toEqual(['The shop is shut.', 'The price has just changed, to 7 gp.', null, null]);
      expect(ann.gold()).toBe(15);
      expect([stores().shelf.torch!.left, trade().shop!.shelf.torch!.left]).toEqual([1, 5]);
    });

    test('players get nothing of a shut one, and it refuses as one that never was', () => {
      const { table, ann, gm, addShop, shop } = town(cast);
      const before = JSON.stringify([ann.view(), table.heardBy(ann.seat)]);
      gm('set-shop', { shop: addShop('The Fence', 'everything'), keeper: ann.id });
      gm('remove-shop', { shop: addShop('Gone again') });
      expect(JSON.stringify([ann.view(), table.heardBy(ann.seat)])).toBe(before);
      expect(before).not.toContain('Marl');
      for (const id of [shop, 'nowhere'])
        expect(ann.tries('buy', { ...TORCH, shop: id, gold: 7 })).toBe('The shop is shut.');
    });

    test('players learn who keeps one only while they see that creature, and by its alias', () => {
      const { table, ann, gm, addFoe, shop, stores } = town(cast);
      const keeper = addFoe();
      const kept = () => ann.world().trade.shops![shop]!.keeper;
      table.do({ type: 'hide', creatures: [keeper], on: true });
      table.do({ type: 'disguise', creature: keeper, alias: 'Pedlar' });
      gm('set-shop', { shop, keeper, open: true });
      expect(stores().keeper).toBe(keeper);
      expect(JSON.stringify(ann.view())).not.toContain(keeper);
      table.do({ type: 'hide', creatures: [keeper], on: false });
      expect(ann.view().creatures[kept()!]!.name).toMatch(/^Pedlar/);
      expect(JSON.stringify(ann.view())).not.toContain('"Rat');
      table.do({ type: 'remove', creatures: [keeper] });
      expect([kept(), stores().keeper]).toEqual([undefined, undefined]);
    });

    test('a door opens for one group, and for all when they meet', () => {
      const { ann, bob, gm, addShop, sendDown, rejoin, turnTo, refusal, shop } = town(cast);
      const openTo = (hero: typeof ann) => shopsOf(hero.world().trade).map(([, { name }]) => name);
      gm('set-shop', { shop, open: true });
      sendDown(ann);
      const below = addShop('Below');
      gm('set-shop', { shop: below, open: true });
      expect([openTo(ann), openTo(bob)]).toEqual([['Below'], ['Marl’s Stores']]);
      expect(ann.tries('buy', { ...TORCH, shop, gold: 7 })).toBe('The shop is shut.');
      expect(refusal({ type: 'set-shop', shop, open: true })).toMatch(/open for another group/);
      turnTo(bob);
      rejoin(ann);
      expect(openTo(bob)).toEqual(['Below', 'Marl’s Stores']);
    });

    test('the house lists reach every shop, but for a price of its own', () => {
      const { gm, trade, addShop, stores } = town(cast);
      const full = addShop('Full', 'everything');
      const prices = () => shopsOf(trade()).map(([, { shelf }]) => shelf.torch?.price);
      gm('amend-list', { item: 'torch', price: 9 });
      expect(prices()).toEqual([9, 9, 7]);
      gm('amend-list', { item: 'torch', hidden: true });
      expect([stores().kinds, trade().shops![full]!.kinds.includes('torch')]).toEqual([[], false]);
    });

    test('a deleted one shuts, and an undo brings it back as it was', () => {
      const { table, ann, gm, refusal, trade, shop, stores } = town(cast);
      gm('set-shop', { shop, open: true });
      const was = stores();
      gm('remove-shop', { shop });
      expect([trade().shops, ann.world().trade.shops]).toEqual([undefined, undefined]);
      expect(refusal({ type: 'set-shop', shop, open: true })).toBe('That shop is gone.');
      table.do({ type: 'undo', action: table.lastAction });
      expect(stores()).toEqual(was);
    });

    test('the first stays, and no two have one name', () => {
      const { refusal } = town(cast);
      expect(refusal({ type: 'remove-shop', shop: 'first' })).toMatch(/first shop stays/);
      expect(refusal({ type: 'set-shop', name: 'marl’s stores' })).toMatch(/already/);
      expect(refusal({ type: 'add-shop', name: 'General store', with: 'nothing' })).toMatch(
        /already/,
      );
    });
  });
}
