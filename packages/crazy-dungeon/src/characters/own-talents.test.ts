import { expect, test } from 'vitest';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { OWN_EXAMPLES } from '../talents/examples.ts';
import { newBuild } from './build.ts';
import { withOwnTalents } from './own-talents.ts';
import { workshopFor } from './workshop.ts';

const withIds = (list: object[]) =>
  list.slice(0, 3).map((each, index) => ({ ...each, id: `house-${index}` }));
const TABLE = { spells: withIds(OWN_EXAMPLES.spells), powers: withIds(OWN_EXAMPLES.powers) };
const shop = withOwnTalents(workshopFor(USUAL_OPTIONS), TABLE);

const choiceOf = (build, step, name) =>
  shop
    .shelvesOf(step, build)
    .flatMap(({ tiles }) => tiles)
    .find((tile) => tile.name === name)!.choice;
const taking = (role, step, ...names) =>
  names.reduce(
    (build, name) => shop.choose(build, choiceOf(build, step, name)).build,
    newBuild(role),
  );

test('the GM’s spells count among the first two, and wait for their Rank', () => {
  const build = taking('magic-user', 'spells', 'Frost Ray');
  expect(shop.barTo(build, choiceOf(build, 'spells', 'Fireball'))?.reason).toBe(
    'Fireball needs Rank 3.',
  );
  const full = taking('magic-user', 'spells', 'Frost Ray', 'Heal', 'Tangle');
  expect(shop.stepsOf(full).find(({ id }) => id === 'spells')).toMatchObject({
    summary: 'Heal, Frost Ray',
    faults: [],
  });
  expect(taking('magic-user', 'spells', 'Frost Ray', 'Frost Ray')).toEqual(newBuild('magic-user'));
});

test('a Hunter has one Power, the game’s or the GM’s', () => {
  expect(taking('hunter', 'talent', 'Triple', 'Venom')).toMatchObject({
    power: null,
    ownPower: { name: 'Venom' },
  });
  expect(taking('hunter', 'talent', 'Venom', 'Triple')).toEqual(
    taking('hunter', 'talent', 'Triple'),
  );
});

test('a build says what it loses to another Role, or to a deletion', () => {
  const build = taking('magic-user', 'spells', 'Frost Ray');
  expect(shop.choose(build, { kind: 'role', role: 'thief' }).lost).toEqual([
    { what: 'Frost Ray', why: 'not for a Thief' },
  ]);
  expect(withOwnTalents(workshopFor(USUAL_OPTIONS), { ...TABLE, spells: [] }).trim(build)).toEqual({
    build: newBuild('magic-user'),
    lost: [{ what: 'Frost Ray', why: 'the GM has deleted it' }],
  });
});
