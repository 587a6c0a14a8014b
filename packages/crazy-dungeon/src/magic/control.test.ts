import { expect, test } from 'vitest';
import { magicUser, monster } from '../testing/creatures.ts';
import { study } from './testing.ts';

const beast = monster({ types: ['animal'] });
const druid = () => study({ staff: 'druid', rank: 2 }, { Bear: beast, Boar: beast });

function holdingBear() {
  const table = druid();
  table.deed('Odo', 'control', { at: 'Bear' }, [9, 2]);
  return table;
}

test('a Druid rolls Spirit plus Rank against Spirit plus Challenge Rank, for no cast', () => {
  const table = druid();
  table.turn({ action: 'control', at: 'Bear' }, [5, 5]);
  expect(table.card().rolls.map(({ total }) => total)).toEqual([7, 6]);
  expect(table.creature('Bear')).toMatchObject({ side: 'party', owner: table.sam });
  expect(table.castsUsed).toBe(0);
});

test('a Necromancer holds only the Undead with no Mind and no Spirit', () => {
  const undead = (mind: number, spirit: number) => monster({ types: ['undead'], mind, spirit });
  const foes = { Wise: undead(1, 0), Proud: undead(0, 1), Husk: undead(0, 0) };
  const table = study(
    { staff: 'necromancer' },
    { ...foes, Slime: monster({ mind: 0, spirit: 0 }) },
  );
  for (const at of ['Wise', 'Proud', 'Slime']) table.deed('Odo', 'control', { at }, [12]);
  expect(table.followers).toEqual([]);
  table.deed('Odo', 'control', { at: 'Husk' }, [1]);
  expect(table.followers).toEqual(['Husk']);
});

test('to players, the wrong kind of monster looks like a lost contest', () => {
  const lost = study({ staff: 'druid' }, { Shape: beast });
  lost.deed('Odo', 'control', { at: 'Shape' }, [3, 12]);
  const futile = study({ staff: 'druid' }, { Shape: monster() });
  futile.deed('Odo', 'control', { at: 'Shape' }, [3]);
  expect([futile.line(), futile.card()]).toEqual([lost.line(), lost.card()]);
  expect(futile.card('gm').ruling).toBe('This staff has no hold on such a creature');
});

test('the GM calls a tie, or has it rolled again', () => {
  const table = druid();
  table.deed('Odo', 'control', { at: 'Bear' }, [4, 5]);
  expect(table.seatView(table.sam).prompts).toEqual([]);
  table.answer('Call it a tie');
  expect(table.followers).toEqual([]);
  table.deed('Odo', 'control', { at: 'Bear' }, [4, 5]);
  table.answer('Roll again', [6, 5]);
  expect(table.followers).toEqual(['Bear']);
});

test('a tie is dropped when the creature is removed', () => {
  const table = druid();
  table.deed('Odo', 'control', { at: 'Bear' }, [4, 5]);
  table.do({ type: 'remove', creatures: [table.id('Bear')] });
  expect(table.seatView().prompts).toEqual([]);
});

test('a new success frees the last creature, and a failure does not', () => {
  const table = holdingBear();
  table.deed('Odo', 'control', { at: 'Boar' }, [1, 12]);
  expect(table.followers).toEqual(['Bear']);
  table.deed('Odo', 'control', { at: 'Boar' }, [12, 1]);
  expect(table.followers).toEqual(['Boar']);
  expect(table.creature('Bear')).toMatchObject({ side: 'foes', owner: null });
});

test('control lasts one hour', () => {
  const table = holdingBear();
  table.rule({ type: 'pass-time', seconds: 60 * 60 - 1 });
  expect(table.followers).toEqual(['Bear']);
  table.rule({ type: 'pass-time', seconds: 1 });
  expect(table.line()).toBe('Bear is controlled no more, as the time is up');
});

test('control ends with the loss of the staff, and cannot begin without it', () => {
  const table = holdingBear();
  table.rule({ type: 'set-stack', place: { creature: table.id('Odo') }, stack: 'staff', count: 0 });
  expect(table.line()).toBe('Bear is controlled no more, as the staff is lost');
  expect(table.offer('control')?.barred).toBe('Not without the staff');
});

test('the staff works in armour and with no casts left', () => {
  const table = study({ staff: 'druid', armor: 'leather', castsUsed: 2 });
  expect(table.offer('control')?.barred).toBeNull();
});

test('a creature is freed when it is released, or its master is removed', () => {
  const released = holdingBear();
  released.deed('Odo', 'release');
  const orphaned = holdingBear();
  orphaned.do({ type: 'remove', creatures: [orphaned.id('Odo')] });
  for (const table of [released, orphaned]) {
    expect(table.creature('Bear')).toMatchObject({ side: 'foes', follows: null });
    expect(table.sheet('Bear').effects).toEqual({});
  }
});

test('an animal won from a summoner goes back to the summoner', () => {
  const table = study(
    { staff: 'druid' },
    { Ann: magicUser({ staff: 'warlock', spells: ['summon'] }) },
  );
  table.deed('Ann', 'summon-wolf', {}, [1]);
  table.deed('Odo', 'control', { at: 'Wolf 1' }, [12, 1]);
  expect(table.creature('Wolf 1').follows).toBe(table.id('Odo'));
  table.deed('Odo', 'release');
  expect(table.creature('Wolf 1').follows).toBe(table.id('Ann'));
});
