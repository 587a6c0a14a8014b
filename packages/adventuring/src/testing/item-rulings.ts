import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import type { Ability } from '../abilities/ability.ts';
import { type Armourer, armoury } from './armoury.ts';

const zap = (more: Partial<Ability> = {}): Ability[] => [
  { name: 'Zap', when: 'turn', to: 'other', does: [{ kind: 'damage', amount: '1d4' }], ...more },
];

/** What the GM's own items do in any game. */
export function itemRulings(cast: Armourer): void {
  describe('charges and uses', () => {
    test('charges go with a wand, and its last uses it up', () => {
      const { table, ann, bob, invent, grant, use, pack, stackIn, addFoe, said } = armoury(cast);
      addFoe();
      const hp = () => (table.creature('Rat').sheet as { hp: number }).hp;
      const full = hp();
      grant(invent('Wand of lightning', { charges: 2, abilities: zap() }));
      use('Zap', 'Rat', [3]);
      ann.tries('give-item', { stack: stackIn('Wand'), count: 1, to: bob.id });
      expect(pack(bob)).toEqual(['Wand of lightning (1 of 2 charges)']);
      use('Zap', 'Rat', [2], bob);
      expect([full - hp(), pack(bob)]).toEqual([5, []]);
      expect(said()).toContain('Bob has used up Wand of lightning');
    });

    test('flasks are thrown one at a time', () => {
      const { invent, grant, use, pack, deeds, addFoe } = armoury(cast);
      addFoe();
      grant(invent('Fire flask', { abilities: zap() }), 2);
      use('Zap', 'Rat', [1]);
      expect(pack()).toEqual(['Fire flask (One use)']);
      use('Zap', 'Rat', [1]);
      expect([pack(), deeds().filter(({ name }) => name === 'Zap')]).toEqual([[], []]);
    });

    test('a use is not got back by handing the item on, but by a rest', () => {
      const { ann, bob, gm, invent, grant, use, stackIn, deeds, addFoe } = armoury(cast);
      addFoe();
      grant(invent('Ring of protection', { abilities: zap({ uses: 1 }) }));
      use('Zap', 'Rat', [1]);
      ann.tries('give-item', { stack: stackIn('Ring'), count: 1, to: bob.id });
      const barred = () => deeds(bob).find(({ name }) => name === 'Zap')?.barred;
      expect(barred()).toBe('No use is left until a rest');
      gm('rest', { creatures: [bob.id] });
      expect(barred()).toBeNull();
    });

    test('a sword outlasts its charges', () => {
      const { invent, grant, use, pack, deeds, addFoe } = armoury(cast);
      addFoe();
      grant(invent('Flaming sword', { charges: 1, abilities: zap() }));
      use('Zap', 'Rat', [1]);
      expect(pack()).toEqual(['Flaming sword (0 of 1 charges)']);
      expect(deeds().find(({ name }) => name === 'Zap')?.barred).toBe('No charge is left');
    });
  });

  test.each([
    ['Flaming sword', 'wield', 'put-away', 'In hand'],
    ['Elven mail', 'wear', 'take-off', 'Worn'],
  ])('what is always so of %s holds only while it is in use', (name, on, off, state) => {
    const { ann, invent, grant, pack, stackIn } = armoury(cast);
    const does = [{ kind: 'resist', of: 'fire', times: 0 } as const];
    grant(invent(name, { abilities: [{ name: 'Ward', when: 'always', to: 'self', does }] }));
    const held = () => ann.sheet().abilities?.map((each) => each.name);
    expect(held()).toBeUndefined();
    ann.tries('do-chore', { stack: stackIn(name), chore: on });
    expect([held(), pack()]).toEqual([['Ward'], [`${name} (${state})`]]);
    ann.tries('do-chore', { stack: stackIn(name), chore: off });
    expect(held()).toBeUndefined();
  });

  describe('a curse', () => {
    test.each([
      ['drop-item', () => ({ count: 1 })],
      ['give-item', (to: string) => ({ count: 1, to })],
      ['sell', () => ({ count: 1, gold: 60 })],
      ['do-chore', () => ({ chore: 'take-off' })],
    ])('shows itself at %s, and holds until the GM lifts it', (type, rest) => {
      const { ann, bob, gm, invent, grant, pack, stackIn, said } = armoury(cast);
      gm('set-shop', { open: true });
      grant(invent('Elven mail', { cursed: true }));
      ann.tries('do-chore', { stack: stackIn('Elven'), chore: 'wear' });
      const attempt = () => ann.tries(type, { stack: stackIn('Elven'), ...rest(bob.id) });
      expect(attempt()).toBeNull();
      expect(said().at(-1)).toMatch(/^Ann tries to .* Elven mail is cursed, and clings.$/);
      expect([pack(), ann.gold()]).toEqual([['Elven mail (Worn, cursed)'], 20]);
      expect(attempt()).toBe('Elven mail is cursed, and Ann cannot be rid of it.');
      gm('lift-curse', { creature: ann.id, stack: stackIn('Elven') });
      expect(said().at(-1)).toBe('Ann is free of the curse of Elven mail');
      expect([attempt(), ann.sheet().pack.bearer.armor]).toEqual([null, null]);
    });

    test('that is lifted before it shows stays lifted, through an edit and in the GM’s file', () => {
      const { ann, gm, invent, grant, pack, stackIn, trade, sent, load, fileOf, gmSheet } =
        armoury(cast);
      grant(invent('Ring of protection', { cursed: true }));
      const before = sent();
      gm('lift-curse', { creature: ann.id, stack: stackIn('Ring') });
      expect(sent()).toBe(before);
      const { id, ...item } = trade().own[0]!;
      gm('save-own-item', { id, item: { ...item, price: 1 } });
      expect(load(fileOf(gmSheet(ann))).pack.items.some(({ cursed }) => cursed)).toBe(false);
      ann.tries('drop-item', { stack: stackIn('Ring'), count: 1 });
      expect(pack()).toEqual([]);
    });

    test('is in the GM’s file, and a table that cannot put it back in a player’s says so', () => {
      const home = armoury(cast);
      home.grant(home.invent('Ring of protection', { cursed: true, abilities: undefined }));
      const plain = home.fileOf(home.ann.sheet(), 'player');
      const arrival = (at: typeof home, file: string) => [
        at.load(file).pack.items.some(({ cursed }) => cursed),
        at.table.feed.gm.some(({ line }) =>
          plainText(line).includes('no word of any hidden curse on Ring of protection'),
        ),
      ];
      expect(plain).not.toMatch(/curse/);
      expect(arrival(armoury(cast), home.fileOf(home.gmSheet(home.ann)))).toEqual([true, false]);
      expect(arrival(armoury(cast), plain)).toEqual([false, true]);
      expect(arrival(home, plain)).toEqual([true, false]);
    });

    test('takes no hold of a sword that was only carried, nor of a spare', () => {
      const { ann, invent, grant, pack, stackIn } = armoury(cast);
      grant(invent('Flaming sword', { cursed: true }), 3);
      const drop = () => ann.tries('drop-item', { stack: stackIn('Flaming'), count: 1 });
      drop();
      ann.tries('do-chore', { stack: stackIn('Flaming'), chore: 'wield' });
      drop();
      expect(pack()).toEqual(['Flaming sword (In hand)']);
      drop();
      expect(pack()).toEqual(['Flaming sword (In hand, cursed)']);
    });
  });

  test('items travel whole in a hero’s file', () => {
    const { ann, invent, grant, use, stackIn, fileOf, addFoe } = armoury(cast);
    addFoe();
    for (const name of ['Flaming sword', 'Elven mail']) grant(invent(name));
    grant(invent('Wand of lightning', { abilities: zap({ uses: 2 }) }));
    use('Zap', 'Rat', [1]);
    ann.tries('do-chore', { stack: stackIn('Elven'), chore: 'wear' });
    ann.tries('do-chore', { stack: stackIn('Flaming'), chore: 'wield' });
    expect(armoury(cast).load(fileOf(ann.sheet())).pack.items).toEqual(ann.sheet().pack.items);
  });

  test.each([
    ['Flaming sword', { armor: { protection: 12, class: 'x' } }, /class must be/],
    ['Ring of protection', { charges: 3 }, /charges need an ability/],
    ['Ring of protection', { listed: true }, /only for a weapon or armour/],
    ['Blade of ill luck', { listed: true }, /face is not for an item in the lists/],
  ])('%s with %j is refused', (name, changes, reason) => {
    expect(() => armoury(cast).invent(name, changes)).toThrow(reason);
  });

  describe('house lists', () => {
    const { listed: item } = cast;

    test('a new price reaches the shelf and what the shop pays, and Undo takes it back', () => {
      const { table, ann, gm, grant, trade } = armoury(cast);
      const price = () => trade().shop?.shelf[item]?.price;
      const usual = price();
      gm('amend-list', { item, price: 40 });
      expect(price()).toBe(40);
      table.do({ type: 'undo', action: table.lastAction });
      expect([price(), trade().house]).toEqual([usual, undefined]);
      gm('amend-list', { item, price: 40, hidden: true });
      gm('set-shop', { open: true });
      grant(item);
      expect(ann.tries('sell', { stack: item, count: 1, gold: 20 })).toBeNull();
    });

    test('what is hidden is not sold, even by a full shop, until it is shown again', () => {
      const { ann, gm, trade } = armoury(cast);
      gm('amend-list', { item, hidden: true });
      gm('stock-shop', { with: 'everything' });
      gm('set-shop', { open: true });
      expect(ann.tries('buy', { item, count: 1, gold: 1 })).toBe('The shop does not sell that.');
      gm('amend-list', { item, hidden: false });
      expect([item in trade().shop!.shelf, trade().house]).toEqual([true, undefined]);
    });

    test('an added weapon is on the shelf at once, and players can read it', () => {
      const { ann, gm, invent, pack } = armoury(cast);
      const id = invent('Flaming sword', { listed: true, price: 15, cursed: true });
      expect(ann.world().trade.house?.added.map(({ name, cursed }) => [name, cursed])).toEqual([
        ['Flaming sword', undefined],
      ]);
      gm('set-shop', { open: true });
      expect(ann.tries('buy', { item: id, count: 1, gold: 15 })).toBeNull();
      expect(pack()).toEqual(['Flaming sword']);
    });
  });

  describe('an unidentified item', () => {
    const face = { name: 'Stick', art: 'ring', words: 'Carved.', price: 4 };

    test('works when it is tried, under the name of its face', () => {
      const { table, invent, grant, use, pack, said, addFoe } = armoury(cast);
      addFoe();
      grant(invent('Wand of lightning', { face, abilities: zap() }));
      use('Stick on a foe', 'Rat', [3]);
      expect([said().at(-1), pack()]).toEqual([
        'Ann’s Stick: Rat takes 3 damage',
        ['Stick (Unidentified)'],
      ]);
      expect(JSON.stringify(table.feed.party)).not.toMatch(/Zap|Wand|lightning/);
    });

    test('heals if it is a potion, and else does nothing', () => {
      const { invent, grant, use, pack, said } = armoury(cast);
      grant(invent('Ring of protection', { face }));
      use('Stick on a friend', 'Bob');
      expect(said().at(-1)).toBe('Ann tries to use Stick. Nothing seems to happen.');
      grant(invent('Ring of protection', { face: { ...face, name: 'Vial' }, heals: '1d4' }));
      use('Vial on a friend', 'Bob', [2]);
      expect([said().at(-1), pack()]).toEqual([
        'Ann uses Vial on Bob, who regains 0 HP',
        ['Stick (Unidentified)'],
      ]);
    });

    test('keeps its words for the GM', () => {
      const { table, invent, grant, use, said } = armoury(cast);
      grant(invent('Fire flask', { face, abilities: zap({ does: [], text: 'Opens any lock' }) }));
      use('Stick on a friend', 'Ann');
      expect([said().at(-1), plainText(table.feed.gm.at(-1)!.line)]).toEqual([
        'Ann uses Stick',
        'Ann uses Stick: Opens any lock',
      ]);
    });

    test('is identified one at a time or all at once, and Undo hides it again', () => {
      const { table, ann, bob, gm, invent, grant, pack, stackIn, said } = armoury(cast);
      const id = invent('Ring of protection', { face });
      grant(id, 2);
      grant(id, 1, bob);
      const identify = (all: boolean) =>
        gm('identify-item', { place: { creature: ann.id }, stack: stackIn('Stick'), all });
      identify(false);
      expect(said().at(-1)).toBe('Stick is identified: Ring of protection');
      expect(pack().sort()).toEqual(['Ring of protection', 'Stick (Unidentified)']);
      identify(true);
      expect([pack(), pack(bob)]).toEqual([['Ring of protection × 2'], ['Ring of protection']]);
      table.do({ type: 'undo', action: table.lastAction });
      expect(pack(bob)).toEqual(['Stick (Unidentified)']);
    });

    test('is a bare face in a player’s file, which its own table fills in, and whole in the GM’s', () => {
      const home = armoury(cast);
      home.grant(home.invent('Blade of ill luck'));
      const [plain, whole] = [
        home.fileOf(home.ann.sheet(), 'player'),
        home.fileOf(home.gmSheet(home.ann)),
      ];
      expect(plain).not.toMatch(/luck|cursed/i);
      const truth = home.trade().own[0];
      const brought = (at: typeof home, file = '') => at.load(file).pack.items.at(-1)?.lot.item;
      expect([brought(home, plain), brought(armoury(cast), whole)]).toEqual([truth, truth]);
      const abroad = armoury(cast);
      expect(brought(abroad, plain)).toMatchObject({ name: 'Fine sword' });
      expect(abroad.table.feed.gm.map(({ line }) => plainText(line)).join()).toContain(
        'it has only the plain face of Fine sword',
      );
    });
  });
}
