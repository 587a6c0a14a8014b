import { expect, test } from 'vitest';
import type { Ability } from '../abilities/ability.ts';
import type { MadeItem } from '../gear/own-item.ts';
import { type Armourer, armoury } from './armoury.ts';

const always = (on: string): Ability => ({
  name: 'Hex',
  when: 'always',
  to: 'self',
  does: [{ kind: 'modifier', on, amount: 3 }],
});

const SECRETS: Partial<MadeItem> = {
  name: 'Aardvark’s Doom',
  art: 'crown',
  words: 'It hums.',
  price: 900,
  charges: 3,
  cursed: true,
  abilities: [
    ...['attack', 'defence', 'damage', 'rolls'].map(always),
    { name: 'Doom', when: 'turn', to: 'foes', uses: 1, does: [{ kind: 'damage', amount: '9d6' }] },
  ],
};

/** Twin tables, which differ only in what an item truly is, send players the same bytes. */
export function itemSecrecy(cast: Armourer): void {
  function story(example: string, item: Partial<MadeItem>, chore: string | null): string[] {
    const { table, ann, bob, gm, invent, grant, stackIn, sent, addFoe, showPile } = armoury(cast);
    invent('Elven mail', { name: 'Bronze', listed: true });
    const id = invent(example, { load: 1, ...item });
    const stack = () => stackIn('Relic');
    const price = () => ann.world().trade.shop!.shelf[id]!.price;
    const steps = [
      () => gm('put-item', { place: { pile: showPile('Chest', 1) }, item: id, count: 1 }),
      () => gm('set-ware', { item: id, ware: {} }),
      () => gm('set-shop', { open: true }),
      () => ann.tries('buy', { item: id, count: 1, gold: price() }),
      () => grant(id),
      () => ann.tries('use-item', { stack: stack() }),
      () => ann.tries('sell', { stack: stack(), count: 1, gold: 450 }),
      () => ann.tries('give-item', { stack: stack(), count: 3, to: bob.id }),
      () => chore && ann.tries('do-chore', { stack: stack(), chore }),
      () => ann.tries('rename-item', { stack: stack(), name: 'My Relic' }),
      addFoe,
      () => table.do({ type: 'start-fight' }),
      () => gm('ask-for-roll', { creatures: [ann.id], check: cast.check, tn: 7, now: false }),
    ];
    return steps.map((step) => JSON.stringify([step(), sent()]));
  }

  const looks = { name: 'Relic', art: 'ring', words: 'Old.', price: 8 };
  const { usual, most } = cast.arms.protection;
  const [soft = ''] = Object.keys(cast.arms.armorClasses);
  const weapon = { class: 'melee', damage: '1d6' };
  const bare = { abilities: undefined, charges: undefined };

  test.each<[string, Partial<MadeItem>, Partial<MadeItem>, string | null]>([
    ['Ring of protection', { face: looks }, { heals: '2d4' }, null],
    ['Wand of lightning', { face: looks }, {}, null],
    [
      'Flaming sword',
      { face: { ...looks, damage: '1d6' }, weapon },
      { weapon: { ...weapon, damage: '5d12', of: 'fire', strikes: 3, uses: 2 } },
      'wield',
    ],
    [
      'Elven mail',
      { face: { ...looks, protection: usual } },
      { armor: { protection: most, class: soft } },
      'wear',
    ],
  ])('no byte tells what an unidentified %s is', (example, plain, more, chore) => {
    const dull = story(example, { ...bare, ...plain }, chore);
    expect(story(example, { ...plain, ...SECRETS, ...more }, chore)).toEqual(dull);
    expect(dull.at(-1)).toContain('My Relic');
  });

  test.each([
    ['Ring of protection', null],
    ['Flaming sword', 'wield'],
    ['Elven mail', 'wear'],
  ])('no byte tells of the curse on %s before it shows itself', (example, chore) => {
    expect(story(example, { ...looks, cursed: true }, chore)).toEqual(story(example, looks, chore));
  });
}
