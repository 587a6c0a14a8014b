import { expect, test } from 'vitest';
import { monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

test.each([
  ['hero', thief({ hp: 3 })],
  ['monster', monster({ hp: 3 })],
])('a %s falls at 0 HP, rolls no defence, and dies of the next hit', (_, victim) => {
  const fight = duel(monster(), victim);
  fight.attack({ attacker: [9], defender: [1], damage: [3] });
  expect(fight.defender.seenBy('gm').footing).toBe('unconscious');
  fight.attack({ attacker: [1], damage: [1] });
  expect(fight.defender.seenBy('gm').footing).toBe('dead');
});

test('one blow, however hard, only knocks out', () => {
  const fight = duel(monster({ damage: '100' }), thief());
  fight.attack({ attacker: [9], defender: [1] });
  expect(fight.defender.sheet).toMatchObject({ hp: -84, dead: false });
});

test('armour does not save the unconscious', () => {
  const fight = duel(monster(), thief({ hp: 0, armor: 'full-plate' }));
  fight.attack({ attacker: [1], damage: [1] });
  expect(fight.line()).toBe('Ann hits Bob, and Bob dies');
});
