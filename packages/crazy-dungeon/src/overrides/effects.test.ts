import { expect, test } from 'vitest';
import { magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';

const modifier = (on: string, lasts: string, amount = 2) => ({
  type: 'add-modifier',
  name: 'Blessing',
  amount,
  on,
  lasts,
});
const miss = { attacker: [1], defender: [9] };

test.each([
  ['rolls', [7, 3, 4]],
  ['attack', [7, 1, 4]],
  ['defence', [5, 3, 4]],
  ['damage', [5, 1, 6]],
])('+2 to %s on both turns 5 against 1 for 4 into %j', (on, totals) => {
  const fight = duel(monster(), thief());
  for (const who of [fight.attacker, fight.defender]) who.override(modifier(on, 'removed'));
  fight.attack({ attacker: [5], defender: [1], damage: [4] });
  const { rolls, damage } = fight.card();
  expect([...rolls, damage].map((row) => row?.total)).toEqual(totals);
  expect(JSON.stringify(fight.card())).toContain('{"name":"Blessing","amount":2}');
});

test('one that is good for one roll waits for a roll that it changes', () => {
  const fight = duel(monster(), thief());
  fight.attacker.override(modifier('damage', 'roll'));
  fight.defender.override(modifier('defence', 'roll'));
  fight.attack(miss);
  expect([fight.attacker.effects, fight.defender.effects]).toEqual([['Blessing +2'], []]);
  fight.attack({ attacker: [9], defender: [1], damage: [1] });
  expect([fight.attacker.effects, fight.defender.hpLost]).toEqual([[], 3]);
});

test('one for the round ends with it, and needs a fight', () => {
  const fight = duel(thief(), monster());
  fight.attacker.override(modifier('attack', 'round'));
  expect(fight.line('party')).toBe('The GM gives Ann +2 to attack for this round: Blessing');
  fight.attack(miss);
  fight.table.next();
  expect(fight.attacker.effects).toEqual([]);
  fight.table.do({ type: 'end-fight' });
  expect(fight.attacker.override(modifier('attack', 'round')).ok).toBe(false);
});

test('the same modifier again replaces the first', () => {
  const { attacker } = duel(thief(), monster());
  for (const amount of [2, -1]) attacker.override(modifier('rolls', 'removed', amount));
  expect(attacker.effects).toEqual(['Blessing −1']);
});

test('a monster’s modifier comes and goes unheard by the party', () => {
  const fight = duel(thief(), monster());
  fight.defender.override(modifier('rolls', 'removed'));
  const effect = fight.defender.seenBy('gm').effects[0]?.id;
  fight.defender.override({ type: 'end-effect', effect });
  expect([fight.line('gm'), fight.line('party')]).toEqual([
    'The GM ends Blessing +2 for Bob',
    'Round 1',
  ]);
  expect(fight.defender.effects).toEqual([]);
});

test('a condition in the GM’s own words lasts by the clock', () => {
  const fight = duel(thief(), monster());
  const span = { count: 2, unit: 'rounds' };
  fight.defender.override({ type: 'set-condition', condition: 'other', words: 'Dizzy', span });
  expect(fight.line('party')).toBe('The GM rules that Bob is Dizzy for 2 rounds');
  fight.attack(miss);
  fight.attack(miss);
  expect(fight.defender.seenBy('party').effects).toMatchObject([{ left: '1 round' }]);
  fight.table.next();
  expect(fight.defender.effects).toEqual([]);
});

test('unaware and knocked back have their rules when the GM sets them', () => {
  const fight = duel(thief({ weapon: 'sword' }), monster());
  for (const condition of ['unaware', 'knocked-back', 'poisoned']) {
    fight.defender.override({ type: 'set-condition', condition });
  }
  expect(fight.defender.option('bite')?.barred).toBe('Knocked back');
  fight.attack({ attacker: [9], defender: [1], damage: [1, 6] });
  expect([fight.defender.hpLost, fight.defender.effects]).toEqual([
    7,
    ['Knocked back', 'Poisoned'],
  ]);
});

test('ending a summons sends the animal away', () => {
  const { table, attacker } = duel(magicUser(), monster());
  const summoned = { kind: 'summoned', by: attacker.id, until: 999_999 } as const;
  const creature = table.add('Wolf', 'party', { ...monster(), effects: { summoned } });
  table.rule({ type: 'end-effect', creature, effect: 'summoned' });
  expect(table.state.game.creatures[creature]).toBeUndefined();
});

test('the GM sets the casts used, up to what the hero has', () => {
  const { attacker } = duel(magicUser({ castsUsed: 2 }), monster());
  const set = (value: number) =>
    attacker.override({ type: 'set-number', number: 'casts-used', value });
  expect(set(3)).toMatchObject({ reason: 'Ann has only 2 casts between rests.' });
  set(1);
  expect(attacker.castsUsed).toBe(1);
});

test.each([
  [modifier('rolls', 'roll', 0), 'The amount cannot be 0.'],
  [modifier('luck', 'roll'), 'must be one of rolls, attack, defence, damage'],
  [{ ...modifier('rolls', 'roll'), name: ' ' }, 'The name cannot be empty.'],
  [{ type: 'set-condition', condition: 'other' }, 'Say what the condition is'],
  [
    { type: 'set-condition', condition: 'poisoned', span: { count: 0, unit: 'hours' } },
    'The count must be a whole number from 1 to 999.',
  ],
  [{ type: 'end-effect', effect: 'poisoned' }, 'That effect has already ended.'],
])('%j is refused', (command, reason) => {
  expect(duel(thief(), monster()).attacker.override(command)).toMatchObject({
    reason: expect.stringContaining(reason),
  });
});
