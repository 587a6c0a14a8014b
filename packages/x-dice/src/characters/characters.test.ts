import { foresee, heroFileText } from '@dodeca/adventuring/public';
import { TestTable } from '@dodeca/engine/testing';
import { describe, expect, test } from 'vitest';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { weaponsOf } from '../gear/equipment.ts';
import { xDice } from '../index.ts';
import { hero } from '../testing/creatures.ts';
import { party } from '../testing/party.ts';
import { carrying, lastLine, refusal } from '../testing/rounds.ts';
import { NEW_WORLD } from '../world.ts';
import { newBuild, type Build } from './build.ts';
import { excessesOf } from './excesses.ts';
import { HEROES } from './heroes.ts';
import { HERO_FILE, savedHero } from './saving.ts';
import { workshopFor } from './workshop.ts';

/** 3, 6, 9, 12, 15 and 18, and 100 gp. */
const THROW = [1, 2, 3, 4, 5, 6].flatMap((face) => [face, face, face]).concat(3, 3, 4);

const spellblade: Build = {
  ...newBuild(),
  name: 'Vael',
  race: 'elf',
  classes: ['fighter', 'magic-user'],
  order: [4, 3, 2, 5, 1, 0],
  spells: ['magic-missile', 'shield'],
  purchases: ['sword', 'bow', 'arrow'],
};

function rolled() {
  const table = party({});
  table.rule({ type: 'roll-abilities' }, table.ana, THROW);
  return table;
}

test('a hero is built from the server’s dice, which are then used up', () => {
  const table = rolled();
  const command = { type: 'build-hero', build: spellblade };
  table.rule(command, table.ana, [5, 3]);
  expect(table.creature('Vael').sheet).toMatchObject({
    levels: { fighter: 1, 'magic-user': 1 },
    abilities: {
      strength: 15,
      dexterity: 12,
      constitution: 9,
      intelligence: 18,
      wisdom: 6,
      charisma: 3,
    },
    hp: 5,
    maxMp: 4,
    gold: 63,
    toLearn: [],
    items: { sword: 1, bow: 1, arrow: 20 },
  });
  expect(refusal(table, command, table.ana)).toBe('Roll for your abilities and gold first.');
});

test('everyone sees how often a player has rolled', () => {
  const table = rolled();
  table.rule({ type: 'roll-abilities' }, table.ana, THROW);
  expect(lastLine(table)).toBe('Ana rolls a hero (try 2): 3, 6, 9, 12, 15, 18 and 100 gp');
});

test.each([
  [{ order: [5, 5, 5, 5, 5, 5] }, 'must not name anything twice'],
  [{ classes: [], spells: [] }, 'A class is still to be chosen.'],
  [{ spells: ['sleep', 'shield'] }, 'not spells that this hero can start with'],
  [{ spells: ['shield'] }, '1 spell is still to be chosen.'],
  [{ race: 'halfling' }, 'not spells that this hero can start with'],
  [{ purchases: ['plate', 'sword'] }, 'costs 10 gp more than you rolled'],
  [
    { classes: ['thief'], spells: [], purchases: ['chain'], armor: 'chain' },
    'A Thief wears leather at most.',
  ],
])('a build with %j is refused', (change, reason) => {
  const table = rolled();
  expect(
    refusal(table, { type: 'build-hero', build: { ...spellblade, ...change } }, table.ana),
  ).toContain(reason);
});

test('the builder warns a Halfling off a caster’s class, and says what a change would lose', () => {
  const shop = workshopFor({
    ...NEW_WORLD,
    thrown: { scores: [3, 6, 9, 12, 15, 18], gold: 100, tries: 1 },
  });
  const { drawbacks, lost, barred } = foresee(shop, spellblade, { kind: 'race', race: 'halfling' });
  expect(barred).toBeNull();
  expect(drawbacks[0]?.title).toBe('A Halfling Magic User casts no spells');
  expect(lost.map(({ what }) => what)).toEqual(['Magic Missile', 'Shield']);
});

test('a Thief cannot put on metal armour', () => {
  const table = party({
    Hero: hero({ fighter: 1, thief: 1 }, { items: { chain: 1, leather: 1 } }),
  });
  const wear = (stack: string) =>
    refusal(
      table,
      { type: 'do-chore', creature: table.id('Hero'), stack, chore: 'wear' },
      table.ana,
    );
  expect([wear('chain'), wear('leather')]).toEqual(['A Thief wears leather at most.', null]);
});

test('surprise heroes are armed, and within the rules', () => {
  for (let seed = 0; seed < 60; seed++) {
    const table = new TestTable<Sheet>(xDice, seed);
    table.rule({ type: 'surprise-hero' });
    const [{ sheet }] = Object.values(table.state.game.creatures);
    expect(
      [excessesOf(sheet, NEW_WORLD), weaponsOf(sheet).length > 0, sheet.hp > 0],
      `seed ${seed}`,
    ).toEqual([[], true, true]);
  }
});

describe('a hero’s file', () => {
  const fileOf = (sheet: Hero) =>
    heroFileText(HERO_FILE, { name: 'Copy', art: 'barbarian', color: 1 }, savedHero(sheet));

  test.each(HEROES)('$name comes back whole, with a wand', ({ sheet }) => {
    const armed = { ...sheet, ...carrying({ kind: 'wand', spell: 'sleep' }, 3) };
    const table = party({});
    table.rule({ type: 'load-hero', file: fileOf(armed) }, table.ana);
    expect(table.creature('Copy').sheet).toEqual(armed);
  });

  test('one that no play could give is for the GM to allow', () => {
    const table = party({});
    const file = fileOf(hero({ fighter: 1 }, { hp: 30, spells: ['fireball'] }));
    expect(refusal(table, { type: 'load-hero', file }, table.ana)).toMatch(
      /at most 6 HP, not 30.*at most 0 spells.*The GM can/,
    );
  });

  test('one of the other game is named as such', () => {
    const file = JSON.stringify({ format: 'dodeca-crazy-dungeon-hero', version: 1 });
    expect(refusal(party({}), { type: 'load-hero', file })).toContain('not an X-Dice hero’s file');
  });
});
