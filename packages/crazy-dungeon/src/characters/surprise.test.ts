import { seededDice } from '@dodeca/dice';
import { expect, test } from 'vitest';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { drawbacksOf } from './drawbacks.ts';
import { buildSchema } from './schemas.ts';
import { faultsOf } from './steps.ts';
import { surprise } from './surprise.ts';
import { newcomer } from './testing.ts';

const SEEDS = 500;
const OTHER_OPTIONS = { ...USUAL_OPTIONS, lightAmmunition: true, anyOneIntervenes: true };

const surprises = (options = USUAL_OPTIONS) =>
  Array.from({ length: SEEDS }, (_, seed) =>
    surprise(seededDice(seed), options, { names: [], roles: [] }),
  );

test.each([USUAL_OPTIONS, OTHER_OPTIONS])(
  'every surprise is legal, named, armed and free of drawbacks',
  (options) => {
    for (const [seed, build] of surprises(options).entries()) {
      expect(faultsOf(buildSchema.parse(build), options), `seed ${seed}`).toEqual([]);
      expect(drawbacksOf(build, options), `seed ${seed}`).toEqual([]);
    }
  },
);

test('surprises cover every Role with every race, and seldom repeat', () => {
  const builds = surprises();
  expect(new Set(builds.map(({ role, race }) => `${race} ${role}`)).size).toBe(24);
  const sheets = builds.map(({ name, art, color, ...choices }) => JSON.stringify(choices));
  expect(new Set(sheets).size).toBeGreaterThan(0.98 * SEEDS);
});

test('four surprises make a party with one of each Role', () => {
  const { table, send } = newcomer(3);
  for (let count = 0; count < 4; count++) send({ type: 'surprise-hero' });
  const roles = Object.values(table.state.game.creatures).map(
    ({ sheet }) => sheet.kind === 'hero' && sheet.role,
  );
  expect(roles.sort()).toEqual(['fighter', 'hunter', 'magic-user', 'thief']);
});
