import { describe, expect, test } from 'vitest';
import type { ClassId } from '../creatures/classes.ts';
import type { Hero } from '../creatures/sheet.ts';
import { hero, monster } from '../testing/creatures.ts';
import { party, skirmish } from '../testing/party.ts';
import { refusal } from '../testing/rounds.ts';
import { xpFor } from './experience.ts';

const sheetOf = (table) => table.creature('Hero').sheet;

function rise(sheet: Hero, id: ClassId, faces: number[]) {
  const level = (sheet.levels[id] ?? 0) + 1;
  const table = party({ Hero: { ...sheet, xp: { [id]: xpFor(level) } } });
  table.rule(
    { type: 'gain-level', creature: table.id('Hero'), class: id, level },
    table.ana,
    faces,
  );
  return table;
}

test('level 2 is at 2,000 XP, doubling to level 8, then 120,000 more each', () => {
  expect([2, 3, 8, 9, 12].map(xpFor)).toEqual([2000, 4000, 128_000, 248_000, 608_000]);
});

test('slain monsters and looted gold are shared by the party, and then among classes', () => {
  const table = party(
    { Hero: hero({ fighter: 1, thief: 1 }), Friend: hero({ cleric: 1 }) },
    { Ogre: monster({ hd: 4 }) },
  );
  table.rule({ type: 'hurt', creature: table.id('Ogre'), amount: 99 });
  table.do({ type: 'remove', creatures: [table.id('Ogre')] });
  table.rule({ type: 'make-pile', name: 'Chest' });
  const [pile] = Object.keys(table.state.game.world.trade.piles);
  table.rule({ type: 'set-pile', pile, gold: 40, shown: true });
  table.rule({ type: 'claim-gold', creature: table.id('Hero'), pile }, table.ana);
  expect(table.view('party').world).toMatchObject({ spoils: null });

  const award = {
    type: 'award-xp',
    creatures: [table.id('Hero'), table.id('Friend')],
    spoils: Object.keys(table.state.game.world.spoils),
    extra: 20,
  };
  table.rule(award);
  expect([sheetOf(table).xp, table.creature('Friend').sheet.xp]).toEqual([
    { fighter: 55, thief: 55 },
    { cleric: 110 },
  ]);
  expect(refusal(table, award)).toBe('Some of that has already been given out.');
});

test('a monster that is brought back to life is worth nothing yet', () => {
  const table = party({}, { Ogre: monster() });
  table.rule({ type: 'hurt', creature: table.id('Ogre'), amount: 99 });
  table.rule({ type: 'set-dead', creature: table.id('Ogre'), dead: false });
  expect(table.state.game.world.spoils).toEqual({});
});

test('a level needs its XP, and a new class the GM’s word', () => {
  const table = party({ Hero: hero({ fighter: 1 }, { xp: { fighter: 1999 } }) });
  const command = { type: 'gain-level', creature: table.id('Hero'), class: 'fighter', level: 2 };
  expect(refusal(table, command, table.ana)).toBe('Fighter 2 takes 2000 XP, and Hero has 1999.');
  const thief = { ...command, class: 'thief', level: 1 };
  expect(refusal(table, thief, table.ana)).toContain('no levels as a Thief');
  table.do({ type: 'allow', command: { type: 'rules', command: thief } }, table.gm, [1]);
  expect(sheetOf(table).levels).toEqual({ fighter: 1, thief: 1 });
});

describe('Hit Points', () => {
  test('the whole pool is rolled with Constitution on each die, and present HP gain the difference', () => {
    expect(
      sheetOf(
        rise(hero({ fighter: 2 }, { hp: 4, maxHp: 9, constitution: 13 }), 'fighter', [3, 4, 5]),
      ),
    ).toMatchObject({ hp: 10, maxHp: 15 });
  });

  test('a lower total changes nothing', () => {
    expect(sheetOf(rise(hero({ fighter: 2 }, { hp: 9 }), 'fighter', [1, 2, 3]))).toMatchObject({
      hp: 9,
      maxHp: 9,
    });
  });

  test('no die counts for less than 1', () => {
    expect(
      sheetOf(rise(hero({ fighter: 2 }, { hp: 2, constitution: 3 }), 'fighter', [1, 1, 3])).maxHp,
    ).toBe(4);
  });

  test('they are rolled at a level in any class, with the best pool', () => {
    expect(sheetOf(rise(hero({ fighter: 3, thief: 1 }, { hp: 9 }), 'thief', [6, 6, 6])).maxHp).toBe(
      18,
    );
  });
});

test.each([
  [{ 'magic-user': 2 }, { intelligence: 13, wisdom: 3 }, 'magic-user', [1, 1], 12],
  [{ cleric: 3 }, { intelligence: 13, wisdom: 3 }, 'cleric', [1, 1, 1], 6],
  [{ cleric: 1, 'magic-user': 2 }, { intelligence: 3, wisdom: 13 }, 'magic-user', [1, 1], 12],
])('Magic Points of %j with %j', (levels, abilities, id, hd, points) => {
  expect(sheetOf(rise(hero(levels, { ...abilities, maxMp: 5 }), id, [...hd, 2, 3, 4])).maxMp).toBe(
    points,
  );
});

describe('learning spells', () => {
  const learn = (table, spell: string) =>
    refusal(table, { type: 'learn-spell', creature: table.id('Hero'), spell }, table.ana);

  test('each level gives two, of the level that equals the MD', () => {
    const table = rise(hero({ 'magic-user': 1 }), 'magic-user', [1, 1, 1]);
    expect(learn(table, 'shield')).toBe('Hero’s next spell is one of level 2.');
    expect(['sleep', 'charm', 'burning-hands'].map((spell) => learn(table, spell))).toEqual([
      null,
      null,
      'Hero has no spell to learn.',
    ]);
  });

  test('a level in another class gives them too, and lower ones once none is left', () => {
    const table = rise(
      hero({ fighter: 1, 'magic-user': 2 }, { spells: ['sleep', 'charm'] }),
      'fighter',
      [1, 1, 1, 1],
    );
    expect(['burning-hands', 'shield'].map((spell) => learn(table, spell))).toEqual([null, null]);
  });

  test('a Cleric and a Halfling learn none', () => {
    expect(sheetOf(rise(hero({ cleric: 1 }), 'cleric', [1, 1, 1, 1])).toLearn).toEqual([]);
    expect(
      sheetOf(rise(hero({ 'magic-user': 1 }, { race: 'halfling' }), 'magic-user', [1])),
    ).toMatchObject({ toLearn: [], maxMp: 0 });
  });
});

test('a foe that is asleep or fleeing as the fight ends is worth its XP, once', () => {
  const asleep = { effects: { asleep: { kind: 'asleep', until: null } } } as const;
  const table = skirmish(
    { Hero: hero({ fighter: 1 }) },
    { Ogre: monster({ hd: 4, ...asleep }), Rat: monster() },
  );
  table.do({ type: 'end-fight' });
  const spoils = () => Object.values(table.state.game.world.spoils);
  expect(spoils()).toEqual([{ what: 'Ogre', xp: 160 }]);

  table.rule({ type: 'hurt', creature: table.id('Ogre'), amount: 99 });
  expect(spoils()).toHaveLength(1);
});
