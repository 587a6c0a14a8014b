import { expect, test } from 'vitest';
import { buildSchema } from '../characters/schemas.ts';
import { faultsOf } from '../characters/steps.ts';
import { heroAttacks } from '../combat/hero-attacks.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { HEROES, READY_MADE } from './heroes.ts';

test('there is one hero for each Role, each in a colour of their own', () => {
  expect(
    HEROES.map(
      ({ name, kind, color, sheet }) =>
        `${color} ${name}, ${kind}, ${sheet.hp} HP, ${sheet.gold} gp`,
    ),
  ).toEqual([
    '1 Brogg, Ogre Fighter, 20 HP, 2 gp',
    '2 Wren, Sylvan Hunter, 20 HP, 16 gp',
    '3 Nix, Goblin Thief, 16 HP, 11 gp',
    '4 Odo, Human Magic-User, 12 HP, 25 gp',
  ]);
});

test.each(READY_MADE)('$name is a build that a player could have made', ({ summary, ...build }) => {
  expect(faultsOf(buildSchema.parse(build), USUAL_OPTIONS)).toEqual([]);
});

test.each(HEROES)('$name can carry it all with room to spare, and use it all', ({ sheet }) => {
  expect(loadOf(sheet, USUAL_OPTIONS)).toBeLessThan(capacityOf(sheet));
  expect(heroAttacks(sheet, USUAL_OPTIONS).filter(({ barred }) => barred)).toEqual([]);
});
