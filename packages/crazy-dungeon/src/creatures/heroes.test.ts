import { expect, test } from 'vitest';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { heroAttacks } from '../combat/hero-attacks.ts';
import { carried, countOf, ITEMS } from '../gear/items.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import { HEROES } from './heroes.ts';
import { RACES } from './races.ts';
import { ROLES } from './roles.ts';
import { SCORE_IDS } from './scores.ts';

test('there is one hero for each Role, each in a colour of their own', () => {
  expect(
    HEROES.map(({ name, kind, color, sheet }) => `${color} ${name}, ${kind}, ${sheet.hp} HP`),
  ).toEqual([
    '1 Brogg, Ogre Fighter, 20 HP',
    '2 Wren, Sylvan Hunter, 20 HP',
    '3 Nix, Goblin Thief, 16 HP',
    '4 Odo, Human Magic-User, 12 HP',
  ]);
});

test.each(HEROES)('$name has spent three points', ({ sheet }) => {
  const spent = SCORE_IDS.map(
    (id) => sheet.scores[id] - 1 - Number(RACES[sheet.race].bonus === id),
  );
  expect(Math.min(...spent)).toBeGreaterThanOrEqual(0);
  expect(spent.reduce((sum, points) => sum + points)).toBe(3);
});

test.each(HEROES)('$name has paid for everything from the Role’s gold', ({ sheet }) => {
  const prices = carried(sheet.items).map(
    (id) => ITEMS[id].price * Math.ceil(countOf(sheet.items, id) / (ITEMS[id].bundle?.pieces ?? 1)),
  );
  expect(prices.reduce((sum, price) => sum + price, sheet.gold)).toBe(ROLES[sheet.role].gold);
});

test.each(HEROES)('$name can carry it all with room to spare, and use it all', ({ sheet }) => {
  expect(loadOf(sheet, USUAL_OPTIONS)).toBeLessThan(capacityOf(sheet));
  expect(heroAttacks(sheet).filter(({ barred }) => barred)).toEqual([]);
  expect(sheet.armor === null || countOf(sheet.items, sheet.armor) === 1).toBe(true);
});
