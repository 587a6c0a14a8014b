import { expect, test } from 'vitest';
import { casts, expectLosses, foe, hero, mage, rehearse, stage } from './testing/fights.ts';

const FREE = { order: undefined };
const harm = (amount: number) => [{ kind: 'damage', amount: `${amount}` }];
const ZAP = {
  id: 'house-zap',
  name: 'Zap',
  art: 'ring',
  text: 'Zap.',
  fromRank: 1,
  target: 'foe',
  most: 1,
  does: harm(30),
};
const house = {
  spells: [ZAP],
  powers: [{ id: 'house-glare', name: 'Glare', when: 'turn', does: harm(20) }],
};
const [target, targets] = [foe([1, 0]), ['Foe']];

test.each([
  ['spell', mage([1, 1], ['house-zap'], casts('house-zap', 'Foe')), 30],
  ['Power', hero('hunter', [1, 1], { power: 'house-glare', order: { use: 'Glare', targets } }), 20],
  [
    'wand',
    hero('thief', [1, 1], {
      ownItems: [
        { name: 'Wand', charges: 2, abilities: [{ name: 'Bolt', when: 'turn', does: harm(9) }] },
      ],
      order: { use: 'Bolt', targets },
    }),
    9,
  ],
  [
    'weapon',
    hero('thief', [1, 1], {
      items: { sword: 1 },
      ownItems: [
        { name: 'Brand', load: 0, weapon: { class: 'melee', damage: '1', onHit: harm(14) } },
      ],
      order: { attack: 'brand', targets },
    }),
    15,
  ],
])('an own %s is used by order, and by one who is left to itself', (_, user, loss) => {
  for (const each of [user, { ...user, ...FREE }])
    expect(rehearse([each, target], { house, rounds: 1 }, 5).lost('Foe')).toBe(loss);
});

test('an order for an own weapon takes what any attack’s does', () => {
  const ownItems = [
    { name: 'Bow', weapon: { class: 'missile', damage: '2', ammunition: 'arrow' } },
  ];
  const archer = (more: object) =>
    hero('hunter', [3, 20], {
      power: 'triple',
      items: { arrow: 3 },
      ownItems,
      order: { attack: 'Bow', targets, ...more },
    });
  expectLosses([archer({ power: 'triple' }), target], { Foe: 6 });
  expect(() => stage([archer({ powre: 'triple' }), target])).toThrow(
    'order.powre (Hero) is not a known field',
  );
});

test.each([
  [mage([1, 1], ['house-zip']), house, 'spells[0] (Hero) is "house-zip", but must be'],
  [mage([1, 1], ['house-zap'], casts('house-zap')), house, 'targets (Hero) must name at least one'],
  [mage([1, 1], []), { spells: [{ ...ZAP, most: 0 }] }, 'house.spells[0].most'],
  [mage([1, 1], []), { spells: [ZAP, ZAP] }, 'must not name a spell twice'],
])('a bad house rule is refused with its field (%#)', (caster, house, reason) => {
  expect(() => stage([caster, target], { house })).toThrow(reason);
});
