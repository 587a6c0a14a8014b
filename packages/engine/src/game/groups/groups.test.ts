import { LIMITS } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { SPECTATORS } from '../../kernel/readers.ts';
import { keep } from '../../testing/keep.ts';

describe('sight', () => {
  test('a scout sees alone, and the maps are shared on rejoining', () => {
    const { table, ana, ben, split, rejoin, put, rats, seenBy } = keep();
    rats(1, [16, 4]);
    split('Ash');
    const before = table.view(ben).scene;
    put('Ash', [14, 5]);
    expect([seenBy(ana), seenBy(ben)]).toEqual([['Ash', 'Rat'], ['Bay']]);
    expect(table.view(ben).scene).toEqual(before);
    const scouted = table.view(ana).scene!.explored;
    expect(scouted).not.toEqual(before!.explored);

    put('Ash', [6, 6]);
    rejoin('Ash');
    expect([table.view(ben).scene!.explored, seenBy(ben)]).toEqual([scouted, ['Ash', 'Bay']]);
  });

  test('another group’s hero is seen in passing, without its sheet', () => {
    const { table, ben, split } = keep();
    split('Ash');
    expect(table.view(ben).creatures[table.id('Ash')]).toMatchObject({ apart: true, sheet: null });
  });

  test('a door that swings out of sight stays as it was last seen', () => {
    const { table, ben, split, put, swingDoor, turnTo } = keep();
    const isOpen = () => Object.values(table.view(ben).scene!.layout.doors)[0]!.open;
    put('Bay', [16, 2]);
    split('Ash');
    swingDoor(true);
    expect(isOpen()).toBe(false);
    turnTo('Bay');
    put('Bay', [13, 5]);
    expect(isOpen()).toBe(true);
  });

  test('each group numbers the monsters that it meets, and no two share a name after', () => {
    const { table, ana, ben, sendDown, rats, turnTo, seenBy, rejoin, linesOf } = keep();
    sendDown('Ash');
    rats(2, [6, 6]);
    turnTo('Bay');
    rats(2, [6, 6]);
    expect([seenBy(ana), seenBy(ben)]).toEqual([
      ['Ash', 'Rat 1', 'Rat 2'],
      ['Bay', 'Rat 1', 'Rat 2'],
    ]);
    rejoin('Bay');
    expect(seenBy(ben)).toEqual(['Ash', 'Bay', 'Rat 3', 'Rat 4']);
    expect(linesOf(ana)).toContain('Rat 1 is now Rat 3, Rat 2 is now Rat 4');
    expect(table.view(ana)).toEqual(table.view(ben));
  });
});

describe('turning', () => {
  test('a party that is together shows nothing of groups, before a split or after', () => {
    const { table, ana, split, rejoin } = keep();
    const shown = () =>
      JSON.stringify([table.view('gm'), table.view(ana), table.seatView(), table.seatView(ana)]);
    const words = /"(groups?|apart|benched|followed)":/;
    expect(shown()).not.toMatch(words);
    split('Ash');
    expect(shown()).toMatch(words);
    rejoin('Ash');
    expect(shown()).not.toMatch(words);
  });

  test('opening a group’s scene turns the GM to it', () => {
    const { table, hall, cellar, sendDown } = keep();
    sendDown('Ash');
    expect(table.view('gm')).toMatchObject({ group: 'Ash', scene: { id: cellar } });
    table.do({ type: 'open-scene', scene: hall });
    expect(table.view('gm')).toMatchObject({ group: 'Bay', scene: { id: hall } });
  });

  test('a player turns between their own heroes’ groups, and to no other', () => {
    const { table, ana, ben, hall, cellar, sendDown, groupOf } = keep();
    table.do({ type: 'add-hero', hero: 'cob' }, ana);
    sendDown('Ash');
    const group = groupOf('Ash').id;
    expect([table.view(ana).scene!.id, table.seatView(ben).groups]).toEqual([hall, undefined]);
    table.do({ type: 'turn-to', group }, ana);
    expect(table.view(ana).scene!.id).toBe(cellar);
    expect(table.try({ type: 'turn-to', group }, ben)).toEqual(
      table.try({ type: 'turn-to', group: 'never' }, ben),
    );
  });

  test('spectators follow the group that the GM picks, or the GM', () => {
    const { table, sendDown, groupOf, turnTo } = keep();
    const followed = () => table.view(SPECTATORS).group;
    sendDown('Ash');
    expect(followed()).toBe('Bay');
    table.do({ type: 'lead-spectators', group: groupOf('Ash').id });
    turnTo('Bay');
    expect(followed()).toBe('Ash');
    table.do({ type: 'lead-spectators', group: null });
    expect(followed()).toBe('Bay');
  });
});

test('table talk reaches everyone, and the rest stays with the group', () => {
  const { table, ana, ben, sendDown, linesOf } = keep();
  sendDown('Ash');
  const heard = linesOf(ben).length;
  table.do({ type: 'say', text: 'Back in five' }, ana);
  table.do({ type: 'say', text: 'Hush', toGroup: true }, ana);
  table.do({ type: 'say', text: 'Who goes there?', as: table.id('Ash') }, ana);
  table.do({ type: 'say', text: '/me listens' }, ana);
  table.do({ type: 'roll', formula: '1d6' }, ana);
  expect(linesOf(ben).slice(heard)).toEqual(['Ana: Back in five']);
  expect(table.feed.gm.slice(-5).map(({ group }) => group)).toEqual([
    undefined,
    ...Array(4).fill('Ash'),
  ]);
});

describe('off the happy path', () => {
  test('a second press of split or rejoin does nothing more', () => {
    const { table, ids } = keep();
    for (const type of ['split', 'rejoin'] as const) {
      table.do({ type, creatures: ids('Ash') });
      expect(table.try({ type, creatures: ids('Ash') })).toMatchObject({ code: 'stale' });
    }
  });

  test('an undone split leaves everyone looking at the party', () => {
    const { table, ana, sendDown } = keep();
    const before = [table.view('gm'), table.view(ana)];
    table.do({ type: 'open-scene', scene: table.state.game.scene });
    sendDown('Ash');
    table.do({ type: 'undo', action: table.lastAction });
    expect([table.view('gm'), table.view(ana)]).toEqual(before);
  });

  test.each(['Ash', 'Bay'])('a group ends with its last hero (%s)', (gone) => {
    const { table, ids, hall, cellar, sendDown } = keep();
    sendDown('Ash');
    table.do({ type: 'remove', creatures: ids(gone) });
    expect(table.seatView().groups).toBeUndefined();
    expect(table.view('party').scene!.id).toBe(gone === 'Ash' ? hall : cellar);
  });

  test('a scene that any group is in cannot be deleted', () => {
    const { table, cellar, sendDown, turnTo } = keep();
    sendDown('Ash');
    turnTo('Bay');
    expect(table.try({ type: 'delete-scene', scene: cellar }).ok).toBe(false);
  });

  test('the number of groups has a limit', () => {
    const { table } = keep();
    const answers = Array.from({ length: LIMITS.groups }, () => {
      table.do({ type: 'add-hero', hero: 'cob' });
      return table.try({
        type: 'split',
        creatures: [Object.keys(table.state.game.creatures).at(-1)!],
      });
    });
    expect(answers.slice(-2)).toMatchObject([
      { ok: true },
      { reason: `The party can split into ${LIMITS.groups} groups at most.` },
    ]);
  });
});

test('a word that is also the name of a step is said to the group on screen', () => {
  const { table, ana, ben, sendDown, linesOf } = keep();
  sendDown('Ash');
  table.do({ type: 'say', text: 'first', toGroup: true });
  expect([ana, ben].map((seat) => linesOf(seat).includes('GM: first'))).toEqual([true, false]);
});
