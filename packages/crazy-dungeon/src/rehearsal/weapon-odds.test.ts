import { test } from 'vitest';
import { bite, bites, casts, expectLosses, foe, hero, wields } from './testing/fights.ts';
import { attack, d, less, pool, sum, sure, given, times } from './testing/odds.ts';

test.each([
  ['two-handed-sword', times(2, d(6))],
  ['axe', sum(d(12), 1)],
  ['club', d(10)],
  ['torch', d(2)],
])('a Fighter’s %s has one more die, and wins ties against armour', (weapon, damage) => {
  expectLosses([hero('fighter', [1, 1], wields(weapon)), foe([1, 3], { armor: 1 })], {
    Foe: attack(pool(2), pool(3), 'hit', less(damage, 1)),
  });
});

test('a Fighter wins ties in defence, and between two it goes by armour', () => {
  expectLosses([hero('fighter', [1, 8]), foe([8, 1], {}, bites())], {
    Hero: attack(pool(8), pool(8), 'miss', d(8)),
  });
  const rival = hero('fighter', [2, 8], { name: 'Foe', side: 'rivals', armor: 'chain-mail' });
  expectLosses([hero('fighter', [7, 1], wields('sword')), rival], {
    Foe: attack(pool(8), pool(8), 'miss', less(d(8), 2)),
  });
});

test('worn armour counts for load, and both penalties fall on defence', () => {
  const laden = hero('thief', [1, 3], { armor: 'full-plate', items: { sword: 1 } });
  expectLosses([laden, foe([1, 1], bite('20'), bites())], {
    Hero: attack(pool(1), pool(3, -5), 'miss', 15),
  });
});

test('a Thief rolls Strength unless told Dexterity, and sneaks once', () => {
  const thief = (order: Record<string, unknown>) => hero('thief', [1, 5], wields('dagger', order));
  const stab = (dice: number, damage = d(4)) => attack(pool(dice), pool(2), 'hit', damage);
  expectLosses([thief({}), foe([1, 2])], { Foe: stab(1) });
  expectLosses(
    [thief({ score: 'dexterity', sneak: true }), foe([1, 2])],
    { Foe: sum(stab(5, sum(d(4), d(6))), stab(5)) },
    { rounds: 2 },
  );
});

test('an Imp has one more die against the large, and no use for a big weapon', () => {
  const imp = (weapon: string) => hero('thief', [1, 1], { race: 'imp', ...wields(weapon) });
  expectLosses([imp('mace'), foe([1, 2], { size: 'large' })], {
    Foe: attack(pool(2), pool(2), 'hit', times(2, d(4))),
  });
  expectLosses([imp('sword'), foe([1, 2])], { Foe: 0 });
});

test.each([
  ['human', 3],
  ['goblin', 3],
  ['wrave', 3],
  ['ogre', 4],
  ['sylvan', 2],
  ['imp', 2],
])('the fist of a %s is a d%i, whose best hurts both', (race, sides) => {
  const backlash = given(d(sides), (face) => (face === sides ? less(d(4), 2) : 0));
  expectLosses([hero('hunter', [3, 1], { race, ...wields('unarmed') }), foe([1, 1])], {
    Foe: attack(pool(3), pool(1), 'hit', d(sides)),
    Hero: attack(pool(3), pool(1), 'hit', backlash),
  });
});

test('holy water is spent, and burns the Undead', () => {
  const thrower = hero('hunter', [2, 2], wields('holy-water'));
  const splash = attack(pool(3), pool(1), 'hit', d(10));
  expectLosses([thrower, foe([1, 1], { types: ['undead'] })], { Foe: splash }, { rounds: 2 });
  expectLosses([thrower, foe([1, 1])], { Foe: attack(pool(3), pool(1), 'hit', 1) });
});

test('lead bullets add 1, and when they are gone the order is not carried out', () => {
  const order = wields('sling', { ammunition: 'lead-bullet' }, { 'lead-bullet': 2 });
  expectLosses(
    [hero('thief', [2, 2], order), foe([1, 2])],
    { Foe: times(2, attack(pool(2), pool(2), 'hit', sum(d(4), 1))) },
    { rounds: 3 },
  );
});

test('light ammunition can lift the penalty for a full load', () => {
  const archer = hero('thief', [1, 1], wields('short-bow', {}, { arrow: 10 }));
  const shot = (by: number) => ({ Foe: attack(pool(1, by), pool(1), 'hit', sum(d(6), 1)) });
  expectLosses([archer, foe([1, 1])], shot(-1));
  expectLosses([archer, foe([1, 1])], shot(0), { options: { lightAmmunition: true } });
});

test('Critical Hit adds 1 and half the whole Rank on a 12', () => {
  const fighter = hero('fighter', [4, 1], { rank: 9.5, move: 'critical-hit', ...wields('dagger') });
  expectLosses([fighter, foe([1, 2])], {
    Foe: attack(pool(5), pool(2), 'hit', (roll) => sum(d(4), roll === 12 ? 5 : 0)),
  });
});

test('Divine Intervention answers the kept 1, or by option any 1', () => {
  const priest = (fields: object) =>
    hero('fighter', [1, 1], { rank: 4, move: 'divine-intervention', ...fields });
  const kept = given(d(12), (face) => (face === 1 ? 15 : face));
  expectLosses([priest(wields('sling')), foe([1, 12])], {
    Foe: attack(kept, pool(12), 'hit', d(4)),
  });
  const any = given(d(12), (a) => given(d(12), (b) => (a === 1 || b === 1 ? 15 : Math.max(a, b))));
  expectLosses(
    [priest(wields('sword')), foe([1, 12])],
    { Foe: attack(any, pool(12), 'hit', d(8)) },
    { options: { anyOneIntervenes: true } },
  );
});

test('Knockback stops melee this round and the next', () => {
  const fighter = hero('fighter', [2, 2], {
    move: 'knockback',
    ...wields('short-bow', {}, { arrow: 1 }),
  });
  const knocked = attack(pool(2), pool(1), 'hit', (roll) => Number(roll >= 10));
  const snap = attack(pool(4), pool(2), 'miss', d(8));
  expectLosses(
    [fighter, foe([4, 1], {}, bites())],
    { Hero: given(knocked, (is) => times(is ? 1 : 3, snap)) },
    { rounds: 3 },
  );
});

test.each([
  [4, 0],
  [5, 1],
])('Knockback at Rank %i against Missile/Close', (rank, stops) => {
  const order = wields('short-bow', {}, { arrow: 1 });
  const knocked = attack(pool(2), pool(2), 'hit', (roll) => (roll >= 10 ? stops : 0));
  expectLosses(
    [
      hero('fighter', [2, 2], { rank, move: 'knockback', ...order }),
      foe([1, 2], bite('5', 'missile/close'), bites()),
    ],
    { Hero: given(knocked, (is) => (is ? 0 : attack(pool(2), pool(2), 'miss', 5))) },
  );
});

const doubleShot = (...targets: string[]) =>
  hero('hunter', [3, 2], {
    power: 'double-shot',
    ...wields('long-bow', { power: 'double-shot', targets }, { arrow: 3 }),
  });
const arrow = sum(d(8), 1);

test('Double Shot spends two arrows, and armour counts against each', () => {
  const second = attack(pool(3, -2), pool(2), 'miss', less(arrow, 3));
  expectLosses(
    [doubleShot('Foe'), foe([1, 2], { armor: 3 })],
    { Foe: attack(pool(3), pool(2), 'miss', sum(less(arrow, 3), second)) },
    { rounds: 2 },
  );
});

test('the second shot is lost when its target has fallen, though another foe stands', () => {
  expectLosses([doubleShot('Foe'), foe([1, 0], { hp: 1 }), foe([1, 0], {}, { name: 'Other' })], {
    Foe: arrow,
    Other: 0,
  });
});

test('Triple rolls damage three times, and a sling needs bullets for it', () => {
  const hunter = (fields: object) => hero('hunter', [3, 4], { power: 'triple', ...fields });
  const volley = (each: typeof arrow) => ({
    Foe: attack(pool(5, -4), pool(1), 'miss', less(times(3, each), 2)),
  });
  const target = foe([1, 1], { armor: 2 });
  const bow = wields('long-bow', { power: 'triple' }, { arrow: 5 });
  expectLosses([hunter(bow), target], volley(arrow), { rounds: 2 });
  const bullets = { 'lead-bullet': 3 };
  const lead = wields('sling', { power: 'triple', ammunition: 'lead-bullet' }, bullets);
  expectLosses([hunter(lead), target], volley(sum(d(4), 1)));
  expectLosses([hunter(wields('sling', { power: 'triple' })), target], { Foe: 0 });
});

test('Favored Enemy adds 3 with any weapon, against its type alone', () => {
  const talent = { power: 'favored-enemy', favoredEnemy: 'plant' };
  const hunter = hero('hunter', [2, 1], { ...talent, ...wields('spear') });
  const thrust = (bonus: number) => ({ Foe: attack(pool(2), pool(1), 'hit', sum(d(8), bonus)) });
  expectLosses([hunter, foe([1, 1], { types: ['undead', 'plant'] })], thrust(3));
  expectLosses([hunter, foe([1, 1], { types: ['animal'] })], thrust(0));
});

test('a Wrave has two Claws at 6 HP each, in armour too, and never its last HP', () => {
  const wrave = (hp: number) =>
    hero('fighter', [2, 1, 3], { race: 'wrave', hp, armor: 'leather', ...casts('claw', 'Foe') });
  const claw = attack(pool(3), pool(2), 'hit', sum(d(4), 3));
  expectLosses([wrave(50), foe([1, 2])], { Hero: 12, Foe: times(2, claw) }, { rounds: 3 });
  expectLosses([wrave(12), foe([1, 2])], { Hero: sure(6), Foe: claw }, { rounds: 3 });
});
