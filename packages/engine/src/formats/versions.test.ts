import { seededDice } from '@dodeca/dice';
import { expect, test } from 'vitest';
import type { RuleSet, RulesUpgrade } from '../kernel/rule-set.ts';
import { botMove } from '../testing/bot.ts';
import { brawl } from '../testing/brawl.ts';
import { refolded } from '../testing/refolded.ts';
import { TestTable } from '../testing/test-table.ts';
import { ageOf, formatsOf, upgradesFrom } from './versions.ts';

const renamed = (value: unknown, from: string, to: string) =>
  JSON.parse(JSON.stringify(value).replaceAll(`"${from}":`, `"${to}":`));

/** Brawl once called hit points `life`, an amount `much`, and those yet to roll `due`. */
const OLD_NAMES = Object.entries({ hp: 'life', amount: 'much', waiting: 'due' });
const toPresent = (value: unknown) =>
  OLD_NAMES.reduce((each, [now, then]) => renamed(each, then, now), value);

const RENAMING: RulesUpgrade = {
  sheet: toPresent,
  frame: toPresent,
  command: toPresent,
  event: (event) => [toPresent(event)],
};

test('a rule set’s upgrade reaches all that it stored, and undos made before it follow the new shape', () => {
  const table = new TestTable(brawl, 1);
  const roll = seededDice(1);
  table.seat('Ana');
  for (let turn = 0; turn < 300; turn++) {
    const { seat, command } = botMove(table, roll, (creature) =>
      roll(2) === 1
        ? { type: 'hurt', creature, amount: 2 }
        : { type: 'ask', creatures: [creature] },
    );
    // The engine's own modifiers have an amount too.
    if (command.type !== 'correct') table.try(command, seat);
  }
  const old = OLD_NAMES.reduce((log, [now, then]) => renamed(log, now, then), table.log);
  expect(JSON.stringify(old)).toMatch(/^(?=.*"life")(?=.*"much")(?=.*"due")(?=.*"undone")/);

  const rules: RuleSet = { ...brawl, upgrades: [RENAMING] };
  const [upgrade] = upgradesFrom(rules, formatsOf(brawl));
  expect(refolded({ rules, log: old.map(upgrade!.begin()) })).toEqual(table.state);
  expect([ageOf(rules, formatsOf(brawl)), ageOf(brawl, formatsOf(rules))]).toEqual([
    'older',
    'newer',
  ]);
});
