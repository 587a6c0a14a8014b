import { expect, test } from 'vitest';
import { fighter, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

test.each([
  ['human', '1d3', 'c2'],
  ['wrave', '1d3', 'c2'],
  ['goblin', '1d3', 'c2'],
  ['ogre', '1d4', 'c1'],
  ['imp', '1d2', 'c3'],
  ['sylvan', '1d2', 'c3'],
] as const)('an unarmed %s deals %s in %s', (race, damage, phase) => {
  const option = duel(fighter({ race }), monster()).attacker.option('unarmed');
  expect(option).toMatchObject({ phase, summary: `Roll 2d12, deal ${damage}` });
});

test('the hardest hit costs the attacker 1d4−2, whatever either wears', () => {
  const fight = duel(thief({ armor: 'chain-mail' }), monster({ armor: 5 }));
  fight.attack({ attacker: [9], defender: [1], damage: [3], backlash: [4] });
  expect([fight.attacker.hpLost, fight.defender.hpLost]).toEqual([2, 0]);
});

test('backlash never heals', () => {
  const fight = duel(thief({ hp: 5 }), monster());
  fight.attack({ attacker: [9], defender: [1], damage: [3], backlash: [1] });
  expect(fight.attacker.hpLost).toBe(0);
});

test('a lesser hit has no backlash', () => {
  const fight = duel(thief(), monster());
  fight.attack({ attacker: [9], defender: [1], damage: [2] });
  expect(fight.attacker.hpLost).toBe(0);
});

test('backlash comes after the hit, and can fell the attacker', () => {
  const fight = duel(thief({ hp: 1 }), monster());
  fight.attack({ attacker: [9], defender: [1], damage: [3], backlash: [3] });
  expect(fight.line()).toBe('The backlash strikes Ann for 1, and Ann falls');
});
