import { expect, test } from 'vitest';
import {
  bite,
  bites,
  casts,
  expectLosses,
  expectNear,
  foe,
  hero,
  mage,
  rehearse,
  wields,
} from './testing/fights.ts';
import { attack, d, less, type Odds, pool, sum, given, times } from './testing/odds.ts';

/** With Dexterity 0 it rolls no defence, so every attack hits. */
const dummy = (block = {}, fields = {}) => foe([1, 0], block, fields);
const friend = (fields = {}) => hero('thief', [1, 0], { name: 'Friend', ...fields });

test('Claw rolls Strength, or by option Mind, while the casts last', () => {
  const fight = [mage([1, 1, 4], ['claw'], casts('claw', 'Foe')), foe([1, 2], { armor: 1 })];
  const claw = (dice: number) => attack(pool(dice), pool(2), 'miss', sum(d(4), 3));
  expectLosses(fight, { Foe: times(2, claw(1)) }, { rounds: 3 });
  expectLosses(fight, { Foe: claw(4) }, { options: { mindForSpells: true } });
});

test.each([
  ['in armour', { armor: 'leather' }],
  ['without the staff', { staff: null }],
  ['that was never learnt', { spells: ['heal'] }],
])('no spell is cast %s', (_, fields) => {
  const caster = mage([2, 1], ['claw'], { ...casts('claw', 'Foe'), ...fields });
  expectLosses([caster, dummy()], { Foe: 0 });
});

test('Burst takes three targets, and one more when learnt again', () => {
  const names = ['A', 'B', 'C', 'D'];
  const foes = names.map((name) => dummy({}, { name }));
  const caster = (...spells: string[]) => mage([1, 1], spells, casts('burst', ...names));
  expectLosses([caster('burst'), ...foes], { A: d(8), C: d(8), D: 0 });
  expectLosses([caster('burst', 'burst'), ...foes], { D: d(8) });
});

test('Armor stops 3 for each cast, and covers a friend only when learnt twice', () => {
  const caster = (...spells: string[]) => mage([1, 0], spells, { castArmor: true });
  const biter = (target: string) => foe([1, 1], {}, bites(target));
  const shielded = sum(times(2, less(d(8), 3)), d(8));
  const three = { rounds: 3 };
  expectLosses([caster('armor'), biter('Hero')], { Hero: shielded }, three);
  expectLosses([mage([1, 0], ['armor']), biter('Hero')], { Hero: d(8) });
  expectLosses([caster('armor'), friend(), biter('Friend')], { Friend: d(8) });
  expectLosses([caster('armor', 'armor'), friend(), biter('Friend')], { Friend: shielded }, three);
});

test('Armor is for the caster’s own side, whichever of three that is', () => {
  const caster = mage([1, 0], ['armor', 'armor'], { side: 'blue', castArmor: true });
  const biter = foe([1, 1], bite('5'), bites('Friend'));
  const bystander = dummy({}, { name: 'Other', side: 'green' });
  expectLosses([biter, bystander, caster, friend({ side: 'blue' })], { Friend: 2 });
  expectLosses([biter, bystander, caster, friend({ side: 'red' })], { Friend: 5 });
});

test('Heal comes between missiles and melee, stops at the maximum, and hurts the Undead', () => {
  const healer = (target: string) => mage([1, 0], ['heal'], { rank: 3, ...casts('heal', target) });
  const archer = foe([1, 1], bite('1d12', 'missile'), bites());
  expectLosses([healer('Hero'), archer], { Hero: given(d(4), (face) => less(d(12), face + 3)) });
  expectLosses([healer('Hero'), foe([1, 1], {}, bites())], { Hero: d(8) });
  expectLosses([healer('Foe'), dummy({ types: ['undead'], armor: 4 })], { Foe: sum(d(4), 3) });
});

test('a Boost takes a cast each round, and adds 2 to the dice or to Claw', () => {
  const boosts = ['claw', 'boost-strength', 'boost-mind', 'boost-dexterity'];
  const caster = (order: object) =>
    mage([1, 1, 2], boosts, { order: { targets: ['Foe'], ...order } });
  const blow = (dice: number) => attack(pool(dice), pool(3), 'hit', d(10));
  expectLosses(
    [caster({ attack: 'staff', boost: 'strength' }), foe([1, 3])],
    { Foe: sum(blow(3), blow(3), blow(1)) },
    { rounds: 3 },
  );
  const clawing = caster({ cast: 'claw', boost: 'mind' });
  expectLosses([clawing, dummy()], { Foe: sum(d(4), 4) }, { rounds: 2 });
  expectLosses([caster({ cast: 'boost-dexterity' }), foe([2, 1], {}, bites())], {
    Hero: attack(pool(2), pool(3), 'hit', d(8)),
  });
});

test('Boost Dexterity changes who strikes first', () => {
  const order = wields('sword', { boost: 'dexterity' });
  const caster = mage([20, 1], ['boost-dexterity'], order);
  const landed = attack(pool(20), pool(2), 'hit', 1);
  expectLosses([caster, foe([3, 2], { hp: 1 }, bites())], {
    Hero: given(landed, (fell) => (fell ? 0 : attack(pool(3), pool(3), 'hit', d(8)))),
  });
});

test('the Warlock adds d4s, or d6s with the staff, a cast for each hit, and only when told', () => {
  const warlock = (fields: object) => mage([3, 1], [], { staff: 'warlock', ...fields });
  const empowered = { warlock: true };
  expectLosses(
    [warlock({ armor: 'leather', ...wields('dagger', empowered) }), dummy()],
    { Foe: times(5, d(4)) },
    { rounds: 3 },
  );
  expectLosses([warlock({ rank: 10, ...wields('staff', empowered) }), dummy({ armor: 5 })], {
    Foe: less(sum(d(10), times(3, d(6))), 5),
  });
  expectLosses([warlock(wields('staff')), dummy()], { Foe: d(10) });
});

test('summoned wolves are dazed for a round, and then fight for their side', () => {
  const caster = mage([1, 1, 2], ['summon', 'summon'], { rank: 4, side: 'b', ...casts('summon') });
  const target = dummy({ hp: 999 }, { side: 'a' });
  expectLosses([target, caster], { Foe: 0 });
  const pack = given(sum(d(4), d(4), 2), (wolves) => times(wolves, d(6)));
  expectLosses([target, caster], { Foe: pack }, { rounds: 2 });
});

test('an Illusion harms nobody', () => {
  expectLosses([mage([1, 1], ['illusion'], casts('illusion')), dummy()], { Foe: 0, Hero: 0 });
});

/** 1 if the first wins. Ties are rolled again. */
function contest(mine: Odds, theirs: Odds): Odds {
  const chance = (odds: Odds) => odds.get(1) ?? 0;
  const [win, lose] = [attack(mine, theirs, 'miss', 1), attack(theirs, mine, 'miss', 1)].map(
    chance,
  );
  const share = win! / (win! + lose!);
  return new Map([
    [1, share],
    [0, 1 - share],
  ]);
}

test('the Druid and the Necromancer win over only what their staffs can hold', () => {
  const won = (staff: string, spirit: number, type: string) => {
    const caster = mage([1, 1, 1, 2], [], { rank: 2, staff, ...casts('control', 'Foe') });
    const target = foe([1, 1, 0, spirit], { types: [type], challengeRank: 5 });
    return rehearse([caster, target], { rounds: 1 }).wins('party');
  };
  expectNear(won('druid', 1, 'animal'), contest(pool(2, 2), pool(1, 5)));
  expectNear(won('necromancer', 0, 'undead'), contest(pool(2, 2), pool(0, 5)));
  expect([won('necromancer', 1, 'undead'), won('druid', 1, 'plant')]).toEqual([0, 0]);
});
