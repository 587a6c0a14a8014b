import { describe, expect, test } from 'vitest';
import { keep } from '../../testing/keep.ts';

/** Ash fights a rat, and so does Bay, whom the GM is looking at. */
function twoFights(where: 'cellar' | 'east room' = 'cellar') {
  const all = keep();
  const { table, sendDown, split, put, rats, turnTo } = all;
  if (where === 'cellar') sendDown('Ash');
  else {
    split('Ash');
    put('Ash', [14, 3]);
  }
  rats(1, where === 'cellar' ? [6, 6] : [16, 3]);
  table.do({ type: 'start-fight' });
  turnTo('Bay');
  rats(1, [3, 7]);
  table.do({ type: 'start-fight' });
  /** In the group that the GM is looking at. */
  function playRound(hero: string) {
    const { round } = table;
    table.plan([hero, 'Rat'], { at: 'nearest' });
    while (table.round === round) table.next();
  }
  const fightersOf = (seat: string) => {
    const { fight, creatures } = table.view(seat);
    return Object.keys(fight?.combatants ?? {})
      .map((id) => creatures[id]!.name)
      .sort();
  };
  return { ...all, playRound, fightersOf };
}

describe('two fights', () => {
  test('each has its own round, and ending one leaves the other', () => {
    const { table, ana, ben, playRound } = twoFights();
    const below = table.view(ana);
    playRound('Bay');
    expect(table.view(ben).fight!.round).toBe(2);
    table.do({ type: 'end-fight' });
    expect([table.view(ben).fight, table.view(ana)]).toEqual([null, below]);
  });

  test.each(['undo', 'rewind'] as const)('%s in one leaves the other alone', (type) => {
    const { table, ana, ben, playRound, turnTo } = twoFights();
    table.plan('Bay', { at: 'Rat' });
    const above = table.view(ben);
    table.next();
    const action = table.lastAction;
    turnTo('Ash');
    playRound('Ash');
    const below = [table.view(ana), table.seatView(ana), table.heardBy(ana)];
    turnTo('Bay');
    expect(table.seatView().gm!.undo!.action).toBe(action);
    table.do({ type, action });
    expect(table.view(ben)).toEqual(above);
    expect([table.view(ana), table.seatView(ana), table.heardBy(ana)]).toEqual(below);
  });

  test('a question in one holds up no other, and the GM sees who waits for what', () => {
    const { table, ana, ids, groupOf, playRound, turnTo } = twoFights();
    table.rule({ type: 'ask', creatures: ids('Rat') });
    turnTo('Ash');
    playRound('Ash');
    expect([groupOf('Ash'), groupOf('Bay')]).toMatchObject([
      { round: 2, waiting: 'orders', open: true },
      { round: 1, waiting: 'an answer', open: false },
    ]);
    table.plan('Rat', { at: 'nearest' });
    expect(groupOf('Ash').waiting).toBeNull();
    table.do({ type: 'plan', round: 2, creatures: ids('Ash'), targets: 'nearest' }, ana);
    expect(groupOf('Ash').waiting).toBe('the next turn');
  });

  test('whether a player is asked for a plan tells nothing of a hidden foe', () => {
    const { table, ana, ids } = twoFights();
    table.do({ type: 'lend', creature: table.id('Bay'), to: ana });
    const waiting = () => table.seatView(ana).groups!.map((group) => group.waiting);
    const rat = ids('Rat');
    table.do({ type: 'hide', creatures: rat, on: true });
    expect(waiting()).toEqual(['a plan', 'a plan']);
    table.do({ type: 'remove', creatures: rat });
    expect(waiting()).toEqual(['a plan', 'a plan']);
    expect(table.seatView().groups!.find(({ open }) => open)!.waiting).toBe('the end of the fight');
  });

  test('a press that arrives after the GM has turned is still for its own fight', () => {
    const { table, ana, ben, turnTo } = twoFights();
    table.plan('Bay', { at: 'Rat' });
    const { step } = table.seatView().gm!;
    turnTo('Ash');
    const below = table.view(ana);
    table.do({ type: 'next', step });
    expect([table.view(ben).fight!.acting?.creature, table.view(ana)]).toEqual([
      table.id('Bay'),
      below,
    ]);
  });

  test('become one when they meet, in the round of the longer, with their plans', () => {
    const { table, ana, ben, playRound, turnTo, put, fightersOf } = twoFights('east room');
    playRound('Bay');
    turnTo('Ash');
    table.plan('Ash', { at: 'Rat' });
    put('Ash', [6, 5]);
    expect([table.seatView().groups, table.round]).toEqual([undefined, 2]);
    expect(fightersOf('gm')).toEqual(['Ash', 'Bay', 'Rat', 'Rat 2']);
    expect(table.view('gm').fight!.combatants[table.id('Ash')]!.plan).not.toBeNull();
    table.do({ type: 'undo', action: table.lastAction });
    expect([fightersOf(ana), fightersOf(ben)]).toEqual([
      ['Ash', 'Rat'],
      ['Bay', 'Rat'],
    ]);
  });
});

describe('one fight', () => {
  test('takes in a group that walks into it', () => {
    const { table, ana, put, turnTo, fightersOf } = twoFights('east room');
    turnTo('Ash');
    table.do({ type: 'end-fight' });
    table.do({ type: 'remove', creatures: [table.id('Rat')] });
    put('Ash', [6, 5]);
    expect([table.seatView().groups, fightersOf(ana)]).toEqual([undefined, ['Ash', 'Bay', 'Rat']]);
  });

  test('can be left for another scene, and not by standing aside', () => {
    const { table, ana, ben, ids, rats, sendDown } = keep();
    rats(1, [6, 6]);
    table.do({ type: 'start-fight' });
    expect(table.try({ type: 'split', creatures: ids('Ash') })).toMatchObject({
      reason: expect.stringContaining('within sight of the fight'),
    });
    sendDown('Ash');
    expect([table.view(ana).fight, Object.keys(table.view(ben).fight!.combatants)]).toEqual([
      null,
      ids('Bay', 'Rat'),
    ]);
  });

  test('is not followed by its foes when a hero leaves it to rejoin another', () => {
    const { table, ana, ids, groupOf, fightersOf } = twoFights();
    table.do({ type: 'add-hero', hero: 'cob' });
    table.do({ type: 'rejoin', creatures: ids('Cob'), group: groupOf('Ash').id });
    expect(fightersOf(ana)).toEqual(['Ash', 'Cob', 'Rat']);
  });
});

test('a hero who has been asked something answers before leaving its group', () => {
  const { table, ana, ids, split } = keep();
  table.rule({ type: 'ask', creatures: ids('Ash') });
  expect(table.try({ type: 'split', creatures: ids('Ash') })).toMatchObject({
    reason: 'Ash has a question to answer first.',
  });
  split('Bay');
  expect(table.seatView(ana).prompts).toHaveLength(1);
});

describe('absent and late', () => {
  test('heroes who come back bring no group along that has others in it', () => {
    const { table, ids, groupOf, split } = keep();
    table.do({ type: 'add-hero', hero: 'cob' });
    for (const hero of ['Ash', 'Bay']) split(hero);
    const creatures = ids('Ash', 'Bay');
    table.do({ type: 'bench', creatures, on: true });
    table.do({ type: 'bench', creatures, on: false, group: table.seatView().groups!.at(-1)!.id });
    expect([groupOf('Ash').name, groupOf('Cob').name]).toEqual(['Ash and Bay', 'Cob']);
  });

  test('a benched hero leaves the map and the fight, and comes back beside the group', () => {
    const { table, ana, ids, rats, put } = keep();
    const [ash, bay] = ids('Ash', 'Bay') as [string, string];
    rats(1, [6, 6]);
    table.do({ type: 'start-fight' });
    table.do({ type: 'bench', creatures: [ash], on: true });
    const { tokens, fight, creatures } = table.view(ana);
    expect([tokens[ash], fight!.combatants[ash]]).toEqual([undefined, undefined]);
    expect(creatures[ash]).toMatchObject({ benched: 'absent', sheet: { title: 'Brawler' } });

    put('Bay', [15, 5]);
    table.do({ type: 'bench', creatures: [ash], on: false });
    const back = table.view(ana);
    expect(Math.abs(back.tokens[ash]![0] - back.tokens[bay]![0])).toBeLessThanOrEqual(2);
    expect(back.fight!.combatants[ash]).toBeDefined();
  });

  test('a latecomer waits for the GM to pick a group, and arrives in its fight', () => {
    const { table, cellar, ids, groupOf, fightersOf } = twoFights();
    const cy = table.seat('Cy');
    table.do({ type: 'add-hero', hero: 'cob' }, cy);
    expect(table.view('gm').creatures[table.id('Cob')]!.benched).toBe('arriving');
    table.do({ type: 'bench', creatures: ids('Cob'), on: false, group: groupOf('Ash').id });
    expect([table.view(cy).scene!.id, fightersOf(cy)]).toEqual([cellar, ['Ash', 'Cob', 'Rat']]);
  });
});
