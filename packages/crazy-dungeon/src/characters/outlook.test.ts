import { foresee, lossText } from '@dodeca/adventuring/public';
import { seededDice } from '@dodeca/dice';
import { expect, test } from 'vitest';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { goldLeft, heroOf, newBuild, type Build } from './build.ts';
import type { Choice } from './choices.ts';
import { drawbacksOf } from './drawbacks.ts';
import { excessesOf } from './excesses.ts';
import { draftSchema } from './schemas.ts';
import { shelvesOf } from './shelves.ts';
import { stepsOf } from './steps.ts';
import { readyMade } from './testing.ts';
import { workshopFor } from './workshop.ts';

const see = (build: Build, choice: Choice, options = USUAL_OPTIONS) =>
  foresee(workshopFor(options), build, choice);
const titles = ({ drawbacks }: ReturnType<typeof see>) => drawbacks.map(({ title }) => title);

test('a purchase that fills the pack shows its −1, and what to put back', () => {
  const outlook = see(readyMade('Wren'), { kind: 'item', item: 'short-sword', by: 1 });
  expect(titles(outlook)).toEqual(['A full pack slows you down']);
  expect(outlook.changes).toContainEqual({ name: 'Defence', from: '4d12', to: '4d12−1' });
  expect(outlook.wayOut?.label).toBe('put back 5 arrows');
  expect(heroOf(outlook.wayOut!.build).items).toMatchObject({ 'short-sword': 1, arrow: 5 });
});

test('the way out of a full pack never leaves a bow without arrows', () => {
  const build = readyMade('Wren', { purchases: ['long-bow', 'arrow', 'leather', 'rope'] });
  expect(see(build, { kind: 'item', item: 'dagger', by: 1 }).wayOut?.label).toBe(
    'put back the Rope',
  );
});

test('what cannot be carried or paid for is barred, and changes nothing', () => {
  const wren = readyMade('Wren');
  const spear = see(wren, { kind: 'item', item: 'spear', by: 1 });
  expect(spear.barred).toMatch(/^That makes a load of 7, and you can carry 6\./);
  expect(spear.build).toBe(wren);
  expect(see(wren, { kind: 'item', item: 'axe', by: 1 }).barred).toMatch(/^You are 7 gp short\./);
});

test('a Magic-User is warned that armour stops spells, and can carry it unworn', () => {
  const outlook = see(readyMade('Odo', { purchases: [] }), {
    kind: 'suit',
    suit: 'leather',
    worn: true,
  });
  expect(titles(outlook)).toEqual(['You cannot cast spells in Leather']);
  expect(heroOf(outlook.wayOut!.build)).toMatchObject({ armor: null, items: { leather: 1 } });
});

test('Medium armour shows each penalty, and replaces the suit before it', () => {
  const outlook = see(readyMade('Nix', { purchases: ['leather'] }), {
    kind: 'suit',
    suit: 'scale-mail',
    worn: true,
  });
  expect(outlook.changes).toContainEqual({ name: 'Defence', from: '3d12', to: '3d12−2' });
  expect(outlook.changes).toContainEqual({ name: 'Stealth', from: '3d12+3', to: '3d12−3' });
  expect(outlook.build.purchases).toEqual(['scale-mail']);
  expect(outlook.wayOut?.build.armor).toBe('chain-mail');
});

test('a bow without arrows offers a bundle', () => {
  const outlook = see(newBuild('hunter', 'ogre'), { kind: 'item', item: 'short-bow', by: 1 });
  expect(titles(outlook)).toEqual(['The Short Bow needs arrows']);
  expect(heroOf(outlook.wayOut!.build)).toMatchObject({ gold: 30, items: { arrow: 5 } });
});

test('an Imp cannot use a big weapon, nor a Magic-User a Club', () => {
  const imp = readyMade('Brogg', { race: 'imp', purchases: [], armor: null });
  expect(titles(see(imp, { kind: 'item', item: 'sword', by: 1 }))).toEqual([
    'You cannot use the Sword',
  ]);
  expect(titles(see(newBuild('magic-user'), { kind: 'item', item: 'club', by: 1 }))).toEqual([
    'You cannot use the Club',
  ]);
});

test('Divine Intervention shows its true odds under either option', () => {
  const choice = { kind: 'move', move: 'divine-intervention' } as const;
  expect(titles(see(newBuild('fighter'), choice))).toEqual([
    'Divine Intervention comes on 1 in 144 melee attacks',
  ]);
  const lenient = { ...USUAL_OPTIONS, anyOneIntervenes: true };
  expect(see(newBuild('fighter'), choice, lenient).weighty).toBe(false);
  expect(shelvesOf('talent', newBuild('fighter'), lenient, [])[0]!.tiles[1]!.foot).toBe(
    'Any 1 counts at this table. In melee 16%, with missiles 1 in 12',
  );
});

test('Burst and Armor can be learnt twice at Rank 1, and Heal cannot', () => {
  const again = (spell: 'burst' | 'armor' | 'heal') =>
    see(readyMade('Odo', { spells: [spell] }), { kind: 'spell', spell, by: 1 }).barred;
  expect([again('burst'), again('armor'), again('heal')]).toEqual([
    null,
    null,
    'Heal can be learnt only once.',
  ]);
});

test('a new Role keeps what is still legal, and says what had to go', () => {
  const { build, lost } = see(readyMade('Brogg'), { kind: 'role', role: 'magic-user' });
  expect(lossText(lost)).toBe(
    'Critical Hit (not for a Magic-User); Athletics (closed to a Magic-User); Scale Mail (not enough gold)',
  );
  expect(build).toMatchObject({
    skills: [{ skill: 'notice', ranks: 1 }],
    purchases: ['axe'],
    armor: null,
  });
});

test('a new race can cost a skill rank and the last things packed', () => {
  const { lost } = see(readyMade('Nix'), { kind: 'race', race: 'imp' });
  expect(lossText(lost)).toBe('Bluff +1 (too few skill ranks); Rope (no room to carry)');
});

test('a Power with nothing to shoot is a reminder, and holds up no choice', () => {
  const outlook = see(newBuild('hunter'), { kind: 'power', power: 'triple', favoredEnemy: null });
  expect(outlook.weighty).toBe(false);
  expect(drawbacksOf(outlook.build, USUAL_OPTIONS)[0]?.title).toBe('Triple needs a bow or a sling');
});

test('no run of presses, forwards or back, takes a draft beyond the rules', () => {
  const dice = seededDice(7);
  const any = <Thing>(things: Thing[]) => things[dice(things.length) - 1]!;
  let build = newBuild('fighter');
  for (let press = 0; press < 1500; press++) {
    const step = any(stepsOf(build, USUAL_OPTIONS).slice(0, -1));
    const { choice, less = choice } = any(
      any(shelvesOf(step.id, build, USUAL_OPTIONS, ['Magic'])).tiles,
    );
    const outlook = see(build, any([choice, choice, less]));
    build = draftSchema.parse(any([outlook.build, outlook.wayOut?.build ?? outlook.build]));
    expect(excessesOf(heroOf(build), USUAL_OPTIONS)).toEqual([]);
    expect(goldLeft(build)).toBeGreaterThanOrEqual(0);
  }
});
