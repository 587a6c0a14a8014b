import { expect, test } from 'vitest';
import { magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

const mage = (traits: Parameters<typeof magicUser>[0] = {}) =>
  magicUser({ staff: 'druid', spells: ['armor'], ...traits });
const warden = mage({ spells: ['armor', 'armor'] });
const bite = (damage: number) => ({ attacker: [9], defender: [1], damage: [damage] });

test('once the damage is known and before HP falls, the caster sees what each answer comes to', () => {
  const fight = duel(monster(), mage({ hp: 9, castsUsed: 1 }));
  fight.attack(bite(6));
  expect(fight.defender.hpLost).toBe(0);
  expect(fight.prompt).toMatchObject({
    title: 'Cast Armor?',
    card: { damage: { total: 6 }, outcome: [] },
    options: [
      { label: 'Cast Armor, take 3', detail: 'Uses your last cast', outcome: '9 → 6 HP' },
      { label: 'Take all 6', outcome: '9 → 3 HP' },
    ],
  });
});

test('it stops 3, for one cast and no action, once for each damage', () => {
  const fight = duel(monster(), mage());
  fight.attack(bite(5));
  fight.table.answer('cast');
  expect(fight.line()).toBe('Ann hits Bob for 2');
  expect([fight.defender.hpLost, fight.defender.castsUsed, fight.prompt]).toEqual([
    2,
    1,
    undefined,
  ]);
  expect(fight.defender.options).not.toEqual([]);
});

test('it never heals', () => {
  const fight = duel(monster(), mage({ hp: 5 }));
  fight.attack(bite(1));
  fight.table.answer('cast');
  expect(fight.defender.hpLost).toBe(0);
});

test('it answers the GM’s damage, outside a fight too', () => {
  const fight = duel(monster(), mage());
  fight.table.do({ type: 'end-fight' });
  fight.defender.override({ type: 'hurt', amount: 5 });
  fight.table.answer('cast');
  expect(fight.defender.hpLost).toBe(2);
});

test('and backlash', () => {
  const fight = duel(mage(), monster());
  fight.attack({ with: 'unarmed', ...bite(3), backlash: [4] });
  fight.table.answer('cast');
  expect([fight.attacker.hpLost, fight.defender.hpLost]).toEqual([0, 3]);
});

test.each([
  ['in armour', mage({ armor: 'leather' }), 5],
  ['without the staff', mage({ items: { staff: 0 } }), 5],
  ['with no cast left', mage({ castsUsed: 2 }), 5],
  ['about no damage', mage(), 0],
])('nobody is asked %s', (_, sheet, damage) => {
  const fight = duel(monster({ damage: `${damage}` }), sheet);
  fight.attack({ attacker: [9], defender: [1] });
  expect([fight.prompt, fight.card().verdict.word]).toEqual([undefined, 'Hit']);
});

test('the unconscious cannot cast it, and it cannot stop the hit that kills them', () => {
  const fight = duel(monster(), mage({ hp: 0 }));
  fight.add('Cy', warden);
  fight.defender.override({ type: 'hurt', amount: 1 });
  expect(fight.prompt?.creature).toBe(fight.table.id('Cy'));
  fight.table.answer('keep');
  fight.attack({ attacker: [9], damage: [1] });
  expect(fight.defender.sheet.dead).toBe(true);
});

test('others are shielded only after the second learning, and after their armour', () => {
  const fight = duel(monster(), thief({ armor: 'leather' }));
  fight.add('Cy', mage());
  fight.attack(bite(1 + 1));
  expect(fight.prompt).toBeUndefined();
  fight.add('Di', warden);
  fight.attack(bite(6));
  expect(fight.prompt?.title).toBe('Cast Armor on Bob?');
  fight.table.answer('cast');
  expect(fight.line()).toBe('Ann hits Bob for 2');
  expect(fight.card().damage?.modifiers).toEqual([
    { name: 'Leather', amount: -1 },
    { name: 'Armor spell', amount: -3 },
  ]);
});

test('nobody is asked to shield the other side', () => {
  const fight = duel(warden, monster());
  fight.attack({ with: 'staff', ...bite(5) });
  expect([fight.prompt, fight.defender.hpLost]).toEqual([undefined, 5]);
});

test('two casters may each cast it, the victim first', () => {
  const fight = duel(monster({ damage: '7' }), mage());
  const other = fight.add('Al', warden);
  fight.attack({ attacker: [9], defender: [1] });
  expect(fight.prompt?.creature).toBe(fight.defender.id);
  fight.table.answer('cast');
  expect(fight.prompt).toMatchObject({ creature: other.id, text: 'Ann hits Bob for 4.' });
  fight.table.answer('cast');
  expect(fight.defender.hpLost).toBe(1);
});

test.each([
  ['always', 12, 1],
  ['never', 5, 0],
  ['saves', 7, 0],
  ['saves', 6, 1],
  ['saves', 4, 1],
  ['saves', 3, 0],
])('with the standing answer “%s”, 6 damage on %i HP spends %i casts', (answer, hp, casts) => {
  const fight = duel(monster(), mage({ hp }));
  fight.defender.habit('armor', answer);
  fight.attack(bite(6));
  expect([fight.defender.hpLost, fight.defender.castsUsed]).toEqual([6 - 3 * casts, casts]);
});

test('two who cast only to save do so together when it takes both', () => {
  const fight = duel(monster(), mage({ hp: 1 }));
  for (const caster of [fight.defender, fight.add('Cy', warden)]) caster.habit('armor', 'saves');
  fight.attack(bite(6));
  expect(fight.defender.sheet.hp).toBe(1);
});

test('a standing answer given at the question is for next time', () => {
  const fight = duel(monster(), mage());
  fight.attack(bite(6));
  fight.defender.habit('armor', 'never');
  expect(fight.prompt?.title).toBe('Cast Armor?');
});

test('the damage lands by itself if the caster loses the means while asked', () => {
  const fight = duel(monster(), mage());
  fight.attack(bite(6));
  fight.defender.override({ type: 'set-number', number: 'casts-used', value: 2 });
  expect([fight.prompt, fight.defender.hpLost]).toEqual([undefined, 6]);
});

test('an undo gives back the cast with the HP', () => {
  const fight = duel(monster(), mage());
  fight.attack(bite(6));
  fight.table.answer('cast');
  fight.table.do({ type: 'undo', action: fight.table.lastAction });
  expect([fight.defender.hpLost, fight.defender.castsUsed]).toEqual([0, 0]);
});

test('the question tells nothing of an unseen attacker', () => {
  const { table, attacker } = duel(monster(), thief());
  const seat = table.seat('Pat');
  const id = table.add('Odo', 'party', mage(), seat);
  table.do({ type: 'set-fighting', creatures: [id], on: true });
  table.do({ type: 'hide', creatures: [attacker.id], on: true });
  table.plan('Ann', { at: 'Odo' });
  table.next([9, 1, 3]);
  const { prompts } = table.seatView(seat);
  expect(prompts).toMatchObject([{ text: 'Something unseen hits you for 3.', card: null }]);
  table.answer('cast', [], seat);
  expect(JSON.stringify([prompts, table.feed.party])).not.toMatch(`Ann|Bite|"${attacker.id}"`);
});
