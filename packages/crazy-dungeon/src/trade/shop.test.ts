import { expect, test } from 'vitest';
import type { Hero } from '../creatures/sheet.ts';
import { camp } from '../testing/camp.ts';
import { thief } from '../testing/creatures.ts';

function market(ann: Hero, bob?: Hero) {
  const party = camp(ann, bob);
  party.gm('set-shop', { name: 'The Bent Nail', open: true });
  return party;
}

test('players neither see nor use a shop until it opens', () => {
  const party = camp(thief({ gold: 9 }));
  expect(party.trade().shop).toBeNull();
  expect(party.ann.tries('buy', { item: 'torch', count: 1, gold: 3 })).toBe('The shop is shut.');
  party.gm('set-shop', { name: 'The Bent Nail', open: true });
  expect(party.said.at(-1)).toBe('The Bent Nail is open');
});

test('a purchase takes gold and room, and arrows come by the bundle', () => {
  const { ann } = market(thief({ gold: 12 }));
  ann.does('buy', { item: 'arrow', count: 2, gold: 2 });
  expect([ann.things, ann.sheet.gold]).toEqual([['10 arrows'], 10]);
  expect(ann.tries('buy', { item: 'mace', count: 1, gold: 12 })).toBe(
    'Ann has 10 gp, and that takes 12.',
  );
  expect(ann.tries('buy', { item: 'pole', count: 1, gold: 4 })).toMatch('no room');
});

test('a shop sells only what is stocked, at the GM’s price, while it lasts', () => {
  const party = market(thief({ gold: 20 }), thief({ gold: 20 }));
  const { ann, bob } = party;
  party.gm('stock-shop', { with: 'nothing' });
  party.gm('set-ware', { item: 'rope', ware: { price: 9, left: 1 } });
  expect(ann.tries('buy', { item: 'torch', count: 1, gold: 3 })).toMatch('does not sell');
  expect(ann.tries('buy', { item: 'rope', count: 1, gold: 6 })).toMatch('changed, to 9 gp');
  ann.does('buy', { item: 'rope', count: 1, gold: 9 });
  expect(bob.tries('buy', { item: 'rope', count: 1, gold: 9 })).toBe('Rope is sold out.');
});

test('a shop pays half, rounded down, or what the GM says', () => {
  const party = market(thief({ items: { sword: 1, dagger: 1, arrow: 10 } }));
  const { ann } = party;
  ann.does('sell', { stack: 'sword', count: 1, gold: 6 });
  expect(ann.tries('sell', { stack: 'arrow', count: 5, gold: 0 })).toMatch('pay nothing');
  ann.does('sell', { stack: 'arrow', count: 10, gold: 1 });
  party.gm('set-buy-back', { item: 'dagger', price: 5 });
  ann.does('sell', { stack: 'dagger', count: 1, gold: 5 });
  expect([ann.things, ann.sheet.gold]).toEqual([[], 12]);
});

test('a bargain cannot be sold back at a profit', () => {
  const party = market(thief({ gold: 4 }));
  party.gm('set-ware', { item: 'axe', ware: { price: 4 } });
  party.ann.does('buy', { item: 'axe', count: 1, gold: 4 });
  party.ann.does('sell', { stack: 'axe', count: 1, gold: 2 });
  expect(party.ann.sheet.gold).toBe(2);
});

test('the GM’s own item is secret until it is on sale, and heals up to the maximum', () => {
  const party = market(thief({ gold: 10, hp: 14 }));
  const { ann } = party;
  const item = party.invent('Troll Tea', { heals: '1d8' });
  expect(JSON.stringify(party.table.view('party'))).not.toContain('Troll');
  party.gm('set-ware', { item, ware: {} });
  ann.does('buy', { item, count: 1, gold: 10 });
  expect(ann.load).toBe(0.5);
  ann.does('use-item', { stack: ann.stack('Troll Tea') }, [7]);
  expect([ann.things, party.said.at(-1)]).toEqual([[], 'Ann uses Troll Tea, and regains 2 HP']);
});

test('changing an own item reaches its copies, and deleting it leaves them', () => {
  const party = market(thief());
  party.gm('put-item', { place: { creature: party.ann.id }, item: party.invent('Idle'), count: 2 });
  const { id, ...item } = party.trade('gm').own[0]!;
  party.gm('save-own-item', { id, item: { ...item, name: 'Idol', load: 1 } });
  party.gm('forget-own-item', { id });
  expect([party.ann.things, party.ann.load]).toEqual([['Idol × 2'], 2]);
});

test.each([
  [{ heals: 'a lot' }, 'The heals field takes a formula alone'],
  [{ load: 0.3 }, 'The load must be a whole or half number'],
  [{ price: -1 }, 'The price must be a whole number'],
])('an own item with %j is refused', (fault, reason) => {
  expect(() => camp(thief()).invent('Junk', fault)).toThrow(reason);
});
