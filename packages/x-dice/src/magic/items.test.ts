import { DAY } from '@dodeca/adventuring/public';
import { describe, expect, test } from 'vitest';
import type { Levels } from '../creatures/classes.ts';
import type { ItemPower } from '../gear/powers.ts';
import { hero, monster } from '../testing/creatures.ts';
import { party, skirmish } from '../testing/party.ts';
import {
  carrying,
  lastCard,
  lost,
  nextRound,
  optionLike,
  play,
  refusal,
} from '../testing/rounds.ts';

const holding = (levels: Levels, power: ItemPower, traits = {}, charges?: number) =>
  skirmish(
    { Hero: hero(levels, { ...carrying(power, charges), ...traits }) },
    { Foe: monster({ hp: 90 }) },
  );
const use = (table, verb: string, faces: number[]) =>
  play(table, 'Hero', optionLike(table, 'Hero', verb).id, 'Foe', faces);
const things = (table) => table.creature('Hero').sheet.particulars;

const FIREBALL = { kind: 'scroll', spell: 'fireball' } as const;

describe('a wizard scroll', () => {
  test('of a known spell needs no roll, and no Magic Points', () => {
    const table = use(
      holding({ 'magic-user': 2 }, FIREBALL, { spells: ['fireball'] }),
      'read-',
      [3, 4, 1],
    );
    expect([lost(table, 'Foe'), things(table), table.creature('Hero').sheet.mpSpent]).toEqual([
      7,
      [],
      0,
    ]);
  });

  test('of an unknown spell works on a total of 3, with Intelligence on each die', () => {
    const table = use(
      holding({ 'magic-user': 2 }, FIREBALL, { intelligence: 13 }),
      'read-',
      [1, 1, 3, 4, 1],
    );
    expect(lost(table, 'Foe')).toBe(7);
  });

  test('is a catastrophe on 2 or less: it is lost, and deals a d6 for two spell levels', () => {
    const table = use(
      holding({ 'magic-user': 2 }, FIREBALL, { intelligence: 8 }),
      'read-',
      [1, 3, 2, 3, 4],
    );
    expect([lost(table, 'Hero'), lost(table, 'Foe'), things(table)]).toEqual([9, 0, []]);
    expect(lastCard(table).verdict.word).toBe('Catastrophe');
  });

  test.each([
    [{ thief: 10 }, true],
    [{ cleric: 1, 'magic-user': 1 }, true],
    [{ thief: 9 }, false],
    [{ cleric: 12 }, false],
  ])('can be tried by %j: %s', (levels, able) => {
    expect(
      optionLike(holding(levels, FIREBALL, { armor: 'leather' }), 'Hero', 'read-').barred === null,
    ).toBe(able);
  });
});

test('a cleric scroll is for Clerics, with no roll', () => {
  const smite = { kind: 'scroll', spell: 'smite' } as const;
  expect(lost(use(holding({ cleric: 1 }, smite), 'read-', [5, 1]), 'Foe')).toBe(5);
  expect(optionLike(holding({ 'magic-user': 9 }, smite), 'Hero', 'read-').barred).toBe(
    'Only for a Cleric',
  );
});

test('a wand is for Magic Users, spends a charge, and crumbles with the last', () => {
  const wand = { kind: 'wand', spell: 'magic-missile' } as const;
  expect(optionLike(holding({ thief: 12 }, wand, {}, 2), 'Hero', 'wield-').barred).toBe(
    'Only for a Magic User',
  );
  const table = use(holding({ 'magic-user': 1 }, wand, {}, 2), 'wield-', [4]);
  expect(things(table)).toMatchObject([{ spent: 1 }]);
  nextRound(table);
  use(table, 'wield-', [5]);
  expect([lost(table, 'Foe'), things(table)]).toEqual([9, []]);
});

describe('making a staff', () => {
  function workshop(levels: Levels = { 'magic-user': 2 }) {
    const table = party({ Hero: hero(levels, { spells: ['sleep'], gold: 120 }) });
    const creature = table.id('Hero');
    return {
      table,
      creature,
      proposal: { type: 'propose-wand', creature, form: 'staff', spell: 'sleep', charges: 5 },
    };
  }

  test('takes the GM’s price and time', () => {
    const { table, creature, proposal } = workshop();
    const terms = { creature, price: 100, days: 2 };
    table.rule(proposal, table.ana);
    expect(refusal(table, { type: 'begin-wand', ...terms }, table.ana)).toContain(
      'has yet to name the price',
    );
    expect(refusal(table, { type: 'price-wand', ...terms }, table.ana)).toBe(
      'Only the GM can do that.',
    );
    table.rule({ type: 'price-wand', ...terms });
    expect(refusal(table, { type: 'begin-wand', ...terms, price: 1 }, table.ana)).toContain(
      'changed the terms',
    );
    table.rule({ type: 'begin-wand', ...terms }, table.ana);
    table.rule({ type: 'pass-time', seconds: 2 * DAY - 1 });
    expect(table.creature('Hero').sheet).toMatchObject({ gold: 20, particulars: [] });
    table.rule({ type: 'pass-time', seconds: 1 });
    expect(table.creature('Hero').sheet).toMatchObject({
      project: null,
      particulars: [{ item: { name: 'Staff of Sleep', charges: 5 } }],
    });
  });

  test('takes a Magic User who knows the spell and has the gold', () => {
    const thief = workshop({ thief: 10 });
    expect(refusal(thief.table, thief.proposal)).toBe('Only a Magic User makes wands and staves.');
    const { table, creature, proposal } = workshop();
    expect(refusal(table, { ...proposal, spell: 'web' })).toBe('Hero does not know Web.');
    table.rule(proposal);
    table.rule({ type: 'price-wand', creature, price: 121, days: 0 });
    expect(refusal(table, { type: 'begin-wand', creature, price: 121, days: 0 })).toContain(
      'has 120 gp',
    );
  });
});
