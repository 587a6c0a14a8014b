import type { Point } from '@dodeca/maps';
import { type Command, plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { BRAWLING } from '../../testing/brawling.ts';
import { cellars } from '../../testing/cellars.ts';
import { refolded } from '../../testing/refolded.ts';

/** Stairs from 5, 7 in the Cellar's west room, to the Vault unless it is `within` the Cellar. */
function stairs(within = false, far: Point = [15, 5]) {
  const all = cellars(BRAWLING);
  const { table, ana, a, cellar, vault } = all;
  const ends = [
    { scene: cellar, at: [5, 7] },
    { scene: within ? cellar : vault, at: far },
  ];
  table.do({ type: 'link-exits', kind: 'stairs', ends });
  const [[exit, { to }]] = Object.entries(table.view('gm').scene!.exits!);
  const take = (together = false, creature = a, id = exit): Command => ({
    type: 'take-exit',
    creature,
    exit: id,
    together,
  });
  return {
    ...all,
    exit,
    back: to.exit,
    take,
    set: (to: object) => table.do({ type: 'set-exit', scene: cellar, exit, ...to }),
    stances: () => table.seatView(ana).exits?.map(({ stance }) => stance),
    groups: () => table.seatView().groups?.map(({ name, open }) => [name, open]),
    exitCount: () =>
      Object.values(table.state.game.scenes).flatMap(({ exits = {} }) => Object.keys(exits)).length,
  };
}

test('players are sent an exit only on explored ground, and never where it leads', () => {
  const { table, exit, set } = stairs(true);
  set({ name: 'Old well', way: 'shut' });
  expect(table.view('party').scene!.exits).toEqual({
    [exit]: { at: [5, 7], kind: 'stairs', name: 'Old well' },
  });
});

describe('a hero who steps on an exit', () => {
  test('goes alone, once, without turning the GM, and can come back to the others', () => {
    const { table, ana, a, b, back, take, walk, placeOf, stances, groups } = stairs();
    expect(stances()).toBeUndefined();
    walk([5, 7]);
    expect(stances()).toEqual(['offered']);
    table.do(take(), ana);
    expect(table.try(take(), ana)).toMatchObject({ code: 'stale' });
    expect([placeOf(a), placeOf(b)[0], stances()]).toEqual([
      ['Vault', 15, 5],
      'Cellar',
      ['arrived'],
    ]);
    expect(groups()).toEqual([
      ['Hero B', true],
      ['Hero A', false],
    ]);

    walk([16, 5]);
    walk([15, 5]);
    expect(stances()).toEqual(['offered']);
    table.do(take(false, a, back), ana);
    expect([placeOf(a), groups()]).toEqual([['Cellar', 5, 7], undefined]);
    expect(refolded(table)).toEqual(table.state);
  });

  test('takes the group, but for those who have no way to it, and is undone whole', () => {
    const { table, ana, b, put, take, walk, placeOf, groups } = stairs();
    walk([5, 7]);
    const { game } = table.state;
    table.do(take(true), ana);
    expect([placeOf(b)[0], groups()]).toEqual(['Vault', undefined]);
    expect(table.feed.party.slice(-2).map(({ line }) => plainText(line))).toEqual([
      'Hero A and Hero B take the stairs',
      'The party comes to Vault',
    ]);
    table.do({ type: 'undo', action: table.lastAction });
    expect(table.state.game).toEqual(game);

    put(b, [15, 5]);
    table.do(take(true), ana);
    expect(placeOf(b)).toEqual(['Cellar', 15, 5]);
  });

  test('stays in the group within one scene', () => {
    const { table, ana, a, b, take, walk, placeOf, groups } = stairs(true);
    walk([5, 7]);
    table.do(take(), ana);
    expect([placeOf(a), placeOf(b), groups()]).toEqual([
      ['Cellar', 15, 5],
      ['Cellar', 3, 3],
      undefined,
    ]);
  });

  test('brings a hireling along with the group, and a trigger stops the hireling too', () => {
    const { table, ana, cellar: scene, take, put, walk, placeOf } = stairs(true);
    table.do({ type: 'place', monster: 'rat', count: 1, at: [7, 3] });
    const porter = Object.keys(table.view('gm').tokens).at(-1)!;
    table.do({ type: 'set-side', creatures: [porter], side: 'allies' });
    table.do({ type: 'hire', creatures: [porter], on: true });
    const outline = [
      [2, 2],
      [6, 2],
      [6, 4],
      [2, 4],
    ];
    table.do({
      type: 'set-trigger',
      scene,
      trigger: 't',
      name: 'T',
      outline,
      repeats: false,
      effects: [],
    });
    put(porter, [2, 3]);
    expect(placeOf(porter)).toEqual(['Cellar', 5, 3]);
    walk([5, 7]);
    table.do(take(true), ana);
    expect(placeOf(porter)[1]).toBeGreaterThan(11);
  });

  test('is brought back by an undo, of its going or of its return', () => {
    const { table, ana, a, back, take, walk } = stairs();
    walk([5, 7]);
    for (const command of [take(), take(false, a, back)]) {
      const { game } = table.state;
      table.do(command, ana);
      const action = table.lastAction;
      table.do({ type: 'undo', action });
      expect(table.state.game).toEqual(game);
      table.do({ type: 'redo', action });
    }
  });

  test('stays apart from a group that is out of sight', () => {
    const { table, ana, b, vault, take, walk, groups } = stairs();
    table.do({ type: 'bring-party', scene: vault, at: [3, 3], creatures: [b] });
    walk([5, 7]);
    table.do(take(), ana);
    expect(groups()).toHaveLength(2);
  });

  test('leaves a fight alone, which neither the group nor its last hero can', () => {
    const { table, ana, ben, a, b, take, walk } = stairs();
    table.do({ type: 'place', monster: 'rat', count: 1, at: [7, 3] });
    table.do({ type: 'start-fight' });
    walk([5, 7]);
    expect(table.try(take(true), ana)).toMatchObject({
      reason: expect.stringContaining('whole group cannot leave'),
    });
    table.do(take(), ana);
    expect(Object.keys(table.view('gm').fight!.combatants)).not.toContain(a);
    walk([5, 7], b, ben);
    expect(table.try(take(false, b), ben)).toMatchObject({
      reason: expect.stringContaining('last of the group'),
    });
  });

  test('leaves no question behind: its own, or in a fight anybody’s', () => {
    const { table, ana, ben, a, b, take, walk } = stairs();
    const ask = (creature: string) =>
      table.do({ type: 'rules', command: BRAWLING.ask([creature]) });
    const answer = (seat: string) =>
      table.answer(table.seatView(seat).prompts[0]!.fallback, [], seat);
    walk([5, 7]);
    ask(a);
    expect(table.try(take(), ana)).toMatchObject({
      reason: 'Hero A has a question to answer first.',
    });
    answer(ana);
    ask(b);
    table.do(take(), ana);
    table.do({ type: 'undo', action: table.lastAction });
    table.do({ type: 'start-fight' });
    expect(table.try(take(), ana)).toMatchObject({
      reason: 'Hero B has a question to answer first.',
    });
    answer(ben);
    expect(table.try(take(), ana)).toEqual({ ok: true });
  });

  test('finds a shut one shut, unless the GM leads it through', () => {
    const { table, ana, set, take, walk, groups } = stairs();
    set({ way: 'shut' });
    walk([5, 7]);
    expect(table.try(take(), ana)).toMatchObject({ reason: 'The way is shut.' });
    table.do(take());
    expect(groups()).toContainEqual(['Hero A', true]);
  });
});

describe('an exit at which the GM is asked', () => {
  function asking() {
    const all = stairs();
    const { table, ana, a, set, take, walk } = all;
    set({ way: 'ask' });
    walk([5, 7]);
    table.do(take(), ana);
    const answer = (allow: boolean): Command => ({ type: 'answer-exit', creature: a, allow });
    return { ...all, answer };
  }

  test('waits for the GM, whichever group is on screen', () => {
    const { table, ana, a, b, vault, answer, placeOf, stances, groups } = asking();
    expect(table.seatView().exitRequests).toEqual([
      { creature: a, words: 'Hero A wants to take the stairs to Vault, alone.' },
    ]);
    expect(JSON.stringify(table.seatView(ana))).not.toContain('Vault');
    table.do({ type: 'bring-party', scene: vault, at: [3, 3], creatures: [b] });
    expect([stances(), table.seatView().groups![0]!.waiting]).toEqual([['asked'], 'an answer']);
    expect(table.try(answer(true), ana)).toMatchObject({ code: 'forbidden' });
    table.do(answer(true));
    expect([placeOf(a), table.seatView().exitRequests]).toEqual([['Vault', 15, 5], undefined]);
    expect(groups()).toContainEqual(['Hero B', true]);
  });

  test('tells the player of a no', () => {
    const { table, answer, stances } = asking();
    table.do(answer(false));
    expect([stances(), table.seatView().exitRequests]).toEqual([['refused'], undefined]);
  });

  test('forgets the question when the hero walks off', () => {
    const { table, answer, walk, stances } = asking();
    walk([4, 7]);
    walk([5, 7]);
    expect([stances(), table.try(answer(true))]).toMatchObject([['offered'], { code: 'stale' }]);
  });
});

test('both ends go with either, or with its scene, and come back with an undo', () => {
  const { table, cellar, vault, exit, exitCount } = stairs();
  for (const command of [
    { type: 'remove-exit', scene: cellar, exit },
    { type: 'delete-scene', scene: vault },
  ] as const) {
    table.do(command);
    expect(exitCount()).toBe(0);
    table.do({ type: 'undo', action: table.lastAction });
    expect(exitCount()).toBe(2);
  }
});

test('an end stays on the floor of a scene that shrinks, and is not put into rock', () => {
  const { table, cellar, vault, exit, back } = stairs();
  table.do({ type: 'set-scene', scene: vault, size: { width: 14, height: 12 } });
  expect(table.state.game.scenes[vault]!.exits![back]!.at).toEqual([13, 5]);
  expect(table.try({ type: 'set-exit', scene: cellar, exit, at: [0, 0] })).toMatchObject({
    reason: 'An exit needs floor to stand on.',
  });
});
