import { expect, test } from 'vitest';
import { fighter, monster } from '../testing/creatures.ts';
import { study } from './testing.ts';

test('Heal restores 1d4 plus the whole Rank in the non-combat phase, for one cast', () => {
  const table = study({ spells: ['heal'], rank: 2.5 }, { Ann: fighter({ hp: 10 }) });
  table.turn({ action: 'heal', at: 'Ann' }, [3]);
  expect(table.sheet('Ann').hp).toBe(15);
  expect(table.castsUsed).toBe(1);
  expect(table.feed.party.at(-1)).toMatchObject({ mark: 'b1', blow: { text: '+5' } });
});

test('Heal works between fights, on the caster too, and stops at maximum HP', () => {
  const table = study({ spells: ['heal'], hp: 10 });
  table.deed('Odo', 'heal', { at: 'Odo' }, [4]);
  expect(table.sheet('Odo').hp).toBe(12);
});

test('Heal wakes the unconscious at 1 HP, and not before', () => {
  const table = study({ spells: ['heal'] }, { Ann: fighter({ hp: -2 }) });
  table.deed('Odo', 'heal', { at: 'Ann' }, [1]);
  expect(table.line()).toBe('Odo heals Ann by 2');
  table.deed('Odo', 'heal', { at: 'Ann' }, [1]);
  expect(table.line()).toBe('Odo heals Ann by 2, and Ann wakes');
});

test('Heal does not raise the dead', () => {
  const table = study({ spells: ['heal'] }, { Ann: fighter({ hp: -2, dead: true }) });
  expect(() => table.deed('Odo', 'heal', { at: 'Ann' })).toThrow('Ann is dead.');
});

test('Heal hurts the Undead by as much, with no roll to hit and through armour', () => {
  const table = study({ spells: ['heal'] }, { Bones: monster({ types: ['undead'], armor: 3 }) });
  table.turn({ action: 'heal', at: 'Bones' }, [3]);
  expect(table.sheet('Bones').hp).toBe(16);
});

test('healing a foe does not tell the party how many points it had lost', () => {
  const table = study({ spells: ['heal'] }, { Rat: { ...monster(), hp: 19 } });
  table.deed('Odo', 'heal', { at: 'Rat' }, [4]);
  expect(table.line()).toBe('Odo heals Rat by 5');
  expect(table.card().outcome).toEqual([]);
  expect(table.line('gm')).toBe('Odo heals Rat by 1');
});

test.each([
  [{ armor: 'leather' }, 'No spells in armour'],
  [{ staff: null }, 'No spells without the staff'],
  [{ castsUsed: 2 }, 'No casts left until a rest'],
] as const)('a spell is barred with %j', (traits, reason) => {
  expect(study({ spells: ['heal'], ...traits }).offer('heal')?.barred).toBe(reason);
});

test('a cast that the GM allows beyond the last leaves no debt', () => {
  const table = study({ spells: ['heal'], castsUsed: 2, hp: 1 });
  const odo = table.id('Odo');
  const command = { type: 'do', creature: odo, deed: 'heal' } as const;
  table.do({ type: 'allow', command: { ...command, targets: [odo] } }, table.gm, [2]);
  expect([table.sheet('Odo').hp, table.castsUsed]).toEqual([4, 2]);
});
