import { expect, test } from 'vitest';
import { camp } from '../testing/camp.ts';
import { fighter, magicUser, monster } from '../testing/creatures.ts';
import { duel } from '../testing/duel.ts';
import { party } from '../testing/party.ts';

const builtOn = (words: string) => ({ code: 'entangled', reason: expect.stringContaining(words) });

/** Odo has reached Rank 2, and learnt Heal with it. */
function risen() {
  const { table, ids, seats } = party({
    Odo: magicUser({ rank: 1.5, staff: 'warlock', spells: ['claw', 'burst'] }),
    Ann: fighter({ hp: 5 }),
  });
  table.rule({ type: 'award-half-rank', creatures: [ids.Odo], feat: 'stunt' }, table.gm, [3]);
  const rank = table.lastAction;
  table.rule({ type: 'learn-spell', creature: ids.Odo, spell: 'heal' }, seats.Odo);
  return { table, rank, lesson: table.lastAction };
}

test('a Rank is not undone from under the spell that was learnt with it, and a rewind takes both', () => {
  const { table, rank } = risen();
  expect(table.try({ type: 'undo', action: rank })).toMatchObject(builtOn('Odo learns Heal'));
  table.do({ type: 'rewind', action: rank });
  expect(table.creature('Odo').sheet).toMatchObject({ rank: 1.5, spells: ['claw', 'burst'] });
});

test('the spell cannot be redone while its Rank is undone', () => {
  const { table, rank, lesson } = risen();
  table.do({ type: 'undo', action: lesson });
  table.do({ type: 'undo', action: rank });
  expect(table.try({ type: 'redo', action: lesson })).toMatchObject({
    reason: expect.stringContaining('half a Rank'),
  });
  table.do({ type: 'redo', action: rank });
  table.do({ type: 'redo', action: lesson });
});

test('a spell is not unlearnt once it has been cast', () => {
  const { table, lesson } = risen();
  table.deed('Odo', 'heal', { at: 'Ann' }, [2]);
  expect(table.try({ type: 'undo', action: lesson })).toMatchObject(builtOn('Heal on Ann'));
});

test('armour is not taken back while it is worn', () => {
  const { table, ann } = camp(fighter());
  table.rule({ type: 'put-item', place: { creature: ann.id }, item: 'leather', count: 1 });
  const action = table.lastAction;
  ann.chore('wear', 'Leather');
  expect(table.try({ type: 'undo', action })).toMatchObject(builtOn('Leather'));
});

test('a weapon is not taken back once it has struck, though another is', () => {
  const fight = duel(fighter({ strength: 2 }), monster());
  const { table } = fight;
  const [sword, dagger] = ['sword', 'dagger'].map((item) => {
    table.rule({ type: 'put-item', place: { creature: fight.attacker.id }, item, count: 1 });
    return table.lastAction;
  });
  fight.attack({ with: 'sword', attacker: [9, 9, 9], defender: [1], damage: [3] });
  expect(table.try({ type: 'undo', action: sword })).toMatchObject(builtOn('Sword at Bob'));
  table.do({ type: 'undo', action: dagger });
});

test('a Boost is not undone once its dice were rolled', () => {
  const fight = duel(magicUser({ staff: 'druid', spells: ['boost-strength', 'claw'] }), monster());
  fight.table.deed('Ann', 'boost-strength');
  const action = fight.table.lastAction;
  fight.attack({ with: 'staff', attacker: [1, 1, 9], defender: [5], damage: [3] });
  expect(fight.table.try({ type: 'undo', action })).toMatchObject(builtOn('at Bob'));
});

test('a condition is not undone once it has cost a turn', () => {
  const fight = duel(fighter({ weapon: 'sword' }), monster());
  fight.table.plan('Bob', { at: 'Ann' });
  fight.defender.override({ type: 'set-condition', condition: 'knocked-back' });
  const action = fight.table.lastAction;
  fight.table.next();
  expect(fight.table.try({ type: 'undo', action })).toMatchObject(builtOn('Bob does nothing'));
});

test('hours are not undone from under a torch that was lit after them', () => {
  const { table, ann } = camp(fighter({ items: { torch: 1, 'flint-and-steel': 1 } }));
  table.rule({ type: 'pass-time', seconds: 8 * 3600 });
  const action = table.lastAction;
  ann.chore('light', 'Torch');
  expect(table.try({ type: 'undo', action })).toMatchObject(builtOn('Torch'));
});
