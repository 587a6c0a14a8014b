import { expect, test } from 'vitest';
import type { MonsterView } from '../sheet/view.ts';
import { monster, thief } from '../testing/creatures.ts';
import { study } from './testing.ts';

/** The Guard sees the casting; the Cook is hidden, in the next room. */
function conjured() {
  const table = study(
    { spells: ['illusion'], rank: 2, mind: 2 },
    { Guard: monster(), Cook: monster() },
  );
  table.do({ type: 'hide', creatures: [table.id('Cook')], on: true });
  table.turn({ action: 'illusion', words: 'a roaring bear' });
  const illusion = table.id('Illusion');
  const seen = (by: 'gm' | 'party') =>
    (table.view(by).creatures[illusion]?.sheet as MonsterView).illusion;
  return {
    table,
    illusion,
    seen,
    belief: (name: string) => seen('gm')?.beliefs?.[table.id(name)],
    observe: (names: string[], faces: number[] = []) =>
      table.rule(
        { type: 'observe-illusion', illusion, observers: names.map((name) => table.id(name)) },
        table.gm,
        faces,
      ),
  };
}

test('Illusion puts an image on the map, outside the fight, which its caster moves', () => {
  const { table, illusion } = conjured();
  expect(table.line()).toBe('Odo casts Illusion: a roaring bear');
  expect(table.castsUsed).toBe(1);
  expect(table.view('party').fight?.combatants[illusion]).toBeUndefined();
  table.do({ type: 'move', creature: illusion, to: [6, 6] }, table.sam);
  expect(table.view('party').tokens[illusion]).toEqual([6, 6]);
});

test('an illusion springs no trigger, and opens no door', () => {
  const { table, illusion } = conjured();
  const { scene } = table.state.game;
  const outline: [number, number][] = [
    [5, 5],
    [9, 5],
    [5, 9],
  ];
  const pit = { scene, trigger: 'pit', name: 'Pit', outline, repeats: false };
  table.do({ type: 'set-trigger', ...pit, effects: [{ kind: 'pause' }] });
  const value = { line: [7, 6, 7, 7], kind: 'door', open: false } as const;
  table.do({ type: 'put', scene, fixture: { kind: 'doors', value } });
  const [door] = Object.keys(table.view('gm').scene!.layout.doors).slice(-1);
  table.do({ type: 'move', creature: illusion, to: [6, 6] }, table.sam);
  expect(table.view('party').paused).toBeUndefined();
  expect(table.try({ type: 'swing-door', scene, door, open: true }, table.sam)).toMatchObject({
    reason: expect.stringContaining('Nobody of yours stands beside') as string,
  });
});

test('those who see the casting see through it', () => {
  const { belief } = conjured();
  expect([belief('Guard'), belief('Cook')]).toEqual(['witness', undefined]);
});

test('another observer has one contest: Notice against Mind plus Rank', () => {
  const { table, observe, belief } = conjured();
  observe(['Cook'], [3, 7, 8]);
  expect(table.card('gm').rolls.map(({ total }) => total)).toEqual([9, 8]);
  expect(belief('Cook')).toBe('fooled');
  expect(() => observe(['Cook'])).toThrow('Cook has had its one contest.');
});

test('a hero adds its Notice, and a tie is the GM’s to call', () => {
  const { table, observe, belief } = conjured();
  table.add('Nix', 'party', thief({ skills: [{ skill: 'notice', ranks: 2 }] }));
  observe(['Cook', 'Nix'], [1, 7, 9, 1, 7, 7]);
  table.answer('Call it a tie');
  expect([belief('Cook'), belief('Nix')]).toEqual(['unsure', 'sees-through']);
});

test('only the GM calls for the contest, and learns which foes are fooled', () => {
  const { table, illusion, observe, seen } = conjured();
  const command = { type: 'observe-illusion', illusion, observers: [table.id('Guard')] };
  expect(table.try({ type: 'rules', command }, table.sam)).toMatchObject({ code: 'forbidden' });
  const before = [table.view('party'), table.lines()];
  observe(['Guard', 'Cook'], [9, 9, 1, 9, 9, 1]);
  expect([table.view('party'), table.lines()]).toEqual(before);
  expect(seen('party')).toEqual({ words: 'a roaring bear', beliefs: null });
});

test('an illusion ends when it is dismissed', () => {
  const { table, illusion } = conjured();
  table.deed('Odo', `dismiss-${illusion}`);
  expect(table.followers).toEqual([]);
});

test('an illusion ends when it is hidden from its caster', () => {
  const { table, illusion } = conjured();
  table.do({ type: 'hide', creatures: [illusion], on: true });
  expect(table.line()).toBe('Illusion vanishes, as it is out of the caster’s sight');
});

test('an illusion ends when its caster falls', () => {
  const { table } = conjured();
  table.override('Odo', { type: 'hurt', amount: 12 });
  expect(table.line()).toBe('Illusion vanishes, as the caster has fallen');
});

test('an illusion cannot be harmed', () => {
  const { table, illusion } = conjured();
  table.override('Illusion', { type: 'hurt', amount: 5 });
  expect(table.view('party').creatures[illusion]?.footing).toBe('standing');
});
