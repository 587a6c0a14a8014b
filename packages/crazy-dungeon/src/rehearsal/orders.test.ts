import { warningsAbout } from '@dodeca/engine';
import { expect, test } from 'vitest';
import { crazyDungeon } from '../index.ts';
import {
  bite,
  bites,
  casts,
  expectLosses,
  foe,
  hero,
  mage,
  rehearse,
  stage,
  wields,
} from './testing/fights.ts';
import { d, times } from './testing/odds.ts';

const FREE = { order: undefined };

test('an order repeats, and never looks for another target', () => {
  const second = hero('thief', [1, 0], { name: 'Second', ...wields('dagger') });
  const foes = [foe([1, 0], { hp: 1 }), foe([1, 0], {}, { name: 'Other' })];
  const first = hero('thief', [1, 0], wields('spear'));
  expectLosses([first, second, ...foes], { Foe: d(8), Other: 0 }, { rounds: 3 });
  expectLosses([first, foe([1, 0])], { Foe: times(3, d(8)) }, { rounds: 3 });
});

test('a fight ends with one side left, however many began', () => {
  const biter = (name: string, dexterity: number, target: string) =>
    foe([20, dexterity], { hp: 1, ...bite('1') }, { name, side: name, ...bites(target) });
  const { tally, wins } = rehearse([biter('a', 0, 'b'), biter('b', 0, 'c'), biter('c', 0, 'a')]);
  expect([wins('a'), wins('b'), wins('c')]).toEqual([0, 0, 1]);
  expect(tally.lengths).toEqual([tally.runs]);
});

test('a fight that nobody can win is undecided after 100 rounds', () => {
  const { tally } = rehearse([hero('thief', [1, 1]), foe([1, 1])], {}, 1);
  expect([tally.lengths.length, tally.wins]).toEqual([100, {}]);
});

test.each([{}, { askAtTies: true }])(
  'among equals a character goes first, on any side, with options %o',
  (options) => {
    const character = hero('thief', [1, 0], { hp: 1, ...wields('sword') });
    const { wins } = rehearse([foe([1, 0], { hp: 1 }, bites()), character], { options }, 20);
    expect(wins('party')).toBe(1);
  },
);

test('an order that cannot be carried out is pointed out', () => {
  const imp = hero('thief', [1, 1], { race: 'imp', ...wields('axe') });
  expect(warningsAbout(crazyDungeon, stage([imp, foe([1, 1], {}, bites())]))).toEqual([
    'Hero cannot carry out its order, and does nothing. Too big for an Imp.',
  ]);
});

test('so are sides whose labels differ only by a slip', () => {
  const sides = ['foes', 'Foes.'].map((side) => foe([1, 1], {}, { name: side, side }));
  expect(warningsAbout(crazyDungeon, stage(sides))).toEqual([
    '"foes" and "Foes." count as two sides, which fight.',
  ]);
});

test('left to itself, a creature goes from foe to foe and spares the fallen', () => {
  const foes = ['A', 'B', 'C'].map((name) => foe([1, 0], { hp: 1 }, { name }));
  const { tally, lost } = rehearse(
    [foe([1, 1], bite('4'), { ...FREE, side: 'x' }), ...foes],
    {},
    20,
  );
  expect([tally.lengths, ['A', 'B', 'C'].map(lost)]).toEqual([
    [0, 0, 20],
    [4, 4, 4],
  ]);
});

test('left to itself, a healer wakes a fallen friend', () => {
  const friend = hero('thief', [1, 0], { name: 'Friend', hp: 5 });
  const once = foe([1, 1], { hp: 1, ...bite('5', 'missile/reach') }, bites('Friend'));
  const avenger = hero('fighter', [20, 1], { name: 'Avenger', ...wields('sword') });
  const rest = [mage([1, 1], ['heal'], FREE), friend, avenger, foe([1, 20], {}, { name: 'Other' })];
  expect(rehearse([...rest, once], { rounds: 3 }, 20).down('Friend')).toBe(0);
});

test('left to itself, a hero uses Burst on a crowd, holy water on the Undead, and its Power', () => {
  const crowd = ['A', 'B', 'C'].map((name) => foe([1, 0], {}, { name }));
  expectLosses([mage([1, 1], ['burst'], FREE), ...crowd], { A: d(8), B: d(8), C: d(8) });
  const pious = hero('thief', [2, 1], { ...FREE, items: { dagger: 1, 'holy-water': 1 } });
  expectLosses([pious, foe([1, 0], { types: ['undead'] })], { Foe: d(10) });
  const hunter = hero('hunter', [1, 20], { ...FREE, power: 'double-shot', items: { sling: 1 } });
  expectLosses([hunter, foe([1, 0])], { Foe: times(2, d(4)) });
});

test('left to itself, a caster keeps Armor for the blow that matters', () => {
  const caster = (hp: number) => mage([1, 0], ['armor'], { ...FREE, hp });
  const biter = foe([1, 1], bite('5'), bites());
  expectLosses([caster(50), biter], { Hero: 5 });
  expectLosses([caster(5), biter], { Hero: 2 });
});

const thief = (fields: object) => [hero('thief', [1, 1], { ...fields }), foe([1, 1])];

test.each<[object[], string]>([
  [thief({ role: 'bard' }), 'combatants[0].role (Hero) is "bard", but must be fighter, thief'],
  [thief({ race: undefined }), 'combatants[0].race (Hero) is missing. It must be human'],
  [thief({ armour: 'leather' }), 'combatants[0].armour (Hero) is not a known field'],
  [thief({ hp: '12' }), 'hp (Hero) is "12", but must be a whole number'],
  [thief({ items: { lute: 1 } }), 'items.lute (Hero) is not an item'],
  [thief({ power: 'favored-enemy' }), 'favoredEnemy (Hero) is missing'],
  [thief({ name: 'Foe' }), 'combatants[1].name (Foe) is taken'],
  [thief({ side: 'foes' }), 'all on one side'],
  [thief({ order: 'flee' }), 'order (Hero) is "flee", but must be "wait", or'],
  [thief({ order: { targets: ['Foe'] } }), 'order (Hero) needs one of attack, cast and use'],
  [thief({ order: { attack: 'dagger' } }), 'order.targets (Hero) must name at least one'],
  [thief(casts('claw', 'Fo')), 'order.targets[0] (Hero) is "Fo", but no combatant has that name'],
  [thief(casts('armor')), 'Use castArmor'],
  [thief({ role: undefined }), 'combatants[0] (Hero) needs either a monster, or the role'],
  [[hero('thief', [1, 1]), foe([1, 1], {}, { monster: 'snark' })], 'is not in the bestiary'],
  [
    [hero('thief', [1, 1]), foe([1, 1], bite('1d'))],
    'monster.attacks[0].damage (Foe) is "1d", but',
  ],
  [[hero('thief', [1, 1]), foe([1, 1], { attacks: [] }, bites())], 'is "Bite", but it has none'],
])('a bad file is told where and why: %#', (combatants, message) => {
  expect(() => stage(combatants)).toThrow(message);
});

test('so are bad options, rounds and rules', () => {
  expect(() => stage(thief({}), { options: { easy: true } })).toThrow('options.easy is not one of');
  expect(() => stage(thief({}), { rounds: 0 })).toThrow('rounds is 0, but must be a whole number');
  expect(() => stage(thief({}), { rules: 'chess' })).toThrow('only fights of crazy-dungeon');
});
