import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { fighter, magicUser, monster, thief } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { party } from '../testing/party.ts';

test('the GM’s damage is relative, and armour does not lessen it', () => {
  const fight = duel(monster(), fighter({ armor: 'full-plate' }));
  fight.defender.override({ type: 'hurt', amount: 3 });
  fight.defender.override({ type: 'hurt', amount: 4 });
  expect(fight.line('party')).toBe('The GM deals 4 damage to Bob, who has 13 HP left');
});

test('it is not a hit, so it does not kill the unconscious', () => {
  const { defender } = duel(monster(), thief({ hp: 0 }));
  defender.override({ type: 'hurt', amount: 3 });
  expect(defender.sheet).toMatchObject({ hp: -3, dead: false });
});

test('healing wakes the unconscious and stops at the maximum', () => {
  const fight = duel(monster(), thief({ hp: -2 }));
  fight.defender.override({ type: 'heal', amount: 99 });
  expect(fight.line('party')).toBe('The GM heals Bob by 18, to 16 HP');
  expect(fight.defender.seenBy('party').footing).toBe('standing');
});

test('the dead are healed only once the GM has brought them back', () => {
  const { defender } = duel(monster(), thief({ hp: 0 }));
  defender.override({ type: 'set-dead', dead: true });
  expect(defender.override({ type: 'heal', amount: 5 })).toMatchObject({
    reason: expect.stringContaining('Bob is dead'),
  });
  defender.override({ type: 'set-dead', dead: false });
  defender.override({ type: 'heal', amount: 5 });
  expect(defender.seenBy('party').footing).toBe('standing');
});

test('the party hears of damage to a monster that it sees, without the HP', () => {
  const fight = duel(thief(), monster());
  fight.defender.override({ type: 'hurt', amount: 3 });
  expect(fight.line('party')).toBe('The GM deals 3 damage to Bob, who is hurt');
  fight.table.do({ type: 'hide', creatures: [fight.defender.id], on: true });
  const heard = fight.table.feed.party.length;
  fight.defender.override({ type: 'hurt', amount: 3 });
  expect(fight.table.feed.party).toHaveLength(heard);
});

function crowd() {
  const all = party({
    Nix: thief({ hp: 5 }),
    Odo: magicUser({ staff: 'druid', spells: ['armor'] }),
    Rat: monster({ hp: 6 }),
    Bat: monster({ hp: 6 }),
    Ghoul: monster(),
  });
  const { table } = all;
  const rule = (type: string, names: string[], amount: number | string, faces?: number[]) =>
    table.do(
      { type: 'rules', command: { type, creature: names.map((name) => table.id(name)), amount } },
      table.gm,
      faces,
    );
  return { ...all, rule };
}

test('a formula is rolled once for many, on one card, and one undo takes it back', () => {
  const { table, rule, card } = crowd();
  const [{ game }, told] = [table.state, table.feed.gm.length];
  rule('hurt', ['Rat', 'Bat', 'Ghoul', 'Nix'], '2d6+1', [2, 3]);
  expect(table.feed.gm).toHaveLength(told + 1);
  expect(table.feed.party.at(-1)!.blows).toHaveLength(4);
  expect(card()).toMatchObject({
    title: 'Damage to 4 creatures',
    verdict: { word: '3 down' },
    damage: { total: 6 },
  });
  expect(plainText(card('party')!.outcome)).toBe(
    'Rat and Bat: down. Ghoul: hurt. Nix: 5 → −1 HP, down',
  );
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.state.game).toEqual(game);
});

test.each([
  ['hurt', ['Rat'], 2],
  ['hurt', ['Rat', 'Nix'], 2],
  ['hurt', ['Rat'], '1d4'],
  ['heal', ['Nix'], 2],
])('%s for %j by %s reads the same to players with a hidden one among them', (type, names, by) => {
  const [without, withIt] = [names, ['Bat', ...names]].map((victims) => {
    const { table, rule, ids } = crowd();
    table.do({ type: 'hide', creatures: [ids.Bat], on: true });
    rule(type, victims, by, by === '1d4' ? [3] : []);
    return table.feed.party;
  });
  expect(withIt).toEqual(without);
});

test('one of many can still cast Armor, and the rest do not wait for that', () => {
  const { table, rule, card } = crowd();
  const { game } = table.state;
  rule('hurt', ['Odo', 'Rat'], 5);
  expect(plainText(card()!.outcome)).toBe('Odo: may yet be shielded. Rat: 6 → 1 HP');
  table.answer('cast');
  expect(plainText(table.feed.party.at(-1)!.line)).toMatch(/^The GM deals 2 damage to Odo/);
  table.do({ type: 'undo', action: table.lastAction });
  expect(table.state.game).toEqual(game);
});

test('healing many passes over the dead, and tells players of no monster', () => {
  const { table, rule, card, ids } = crowd();
  table.rule({ type: 'set-dead', creature: ids.Bat, dead: true });
  rule('hurt', ['Rat'], 1);
  rule('heal', ['Nix', 'Rat', 'Bat'], 4);
  expect(card()!.title).toBe('Healing for Nix and Rat');
  expect(plainText(table.feed.party.at(-1)!.line)).toBe('The GM heals Nix by 4, to 9 HP');
});
