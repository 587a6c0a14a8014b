import { seededDice, type Dice } from '@dodeca/dice';
import { fold, EMPTY_TABLE } from '@dodeca/engine';
import { botMove, oneOf, TestTable } from '@dodeca/engine/testing';
import { expect, test } from 'vitest';
import type { Hero, Sheet } from './creatures/sheet.ts';
import { CONDITION_IDS } from './effects/conditions.ts';
import { xDice } from './index.ts';
import { RULED_TAGS } from './monsters/own-monsters.ts';
import { SPELL_LISTS } from './spells/lists.ts';
import { hero, monster } from './testing/creatures.ts';
import { carrying } from './testing/rounds.ts';
import type { World } from './world.ts';

const MOVES_A_GAME = 250;
const MOST_GAMES = 40;
const tough = { hp: 70, maxMp: 300, gold: 500 };
const everySpell = SPELL_LISTS.wizard.map(({ id }) => id);

const PARTIES: Hero[][] = [
  [
    hero(
      { fighter: 6, thief: 2 },
      { ...tough, race: 'dwarf', items: { axe: 1, crossbow: 1, bolt: 9, 'healing-potion': 3 } },
    ),
    hero({ cleric: 12 }, { ...tough, ...carrying({ kind: 'scroll', spell: 'smite' }) }),
    hero(
      { 'magic-user': 4 },
      {
        ...tough,
        race: 'elf',
        spells: everySpell,
        ...carrying({ kind: 'wand', spell: 'sleep' }, 3),
      },
    ),
  ],
  [
    hero(
      { thief: 10 },
      {
        ...tough,
        race: 'halfling',
        ...carrying({ kind: 'weapon', weapon: 'dagger', bonus: 1 }),
      },
    ),
    hero(
      { cleric: 2, 'magic-user': 1 },
      { ...tough, intelligence: 3, ...carrying({ kind: 'scroll', spell: 'fireball' }) },
    ),
  ],
];

/** All that must have happened by the end: events by type, and options by the start of their ids. */
const EXPECTED = [
  ...[
    'attacked',
    'stunt-rolled',
    'cast',
    'scroll-read',
    'undead-turned',
    'death-faced',
    'check-rolled',
    'opposed-rolled',
    'rested',
    'level-gained',
    'monster-tallied',
    'xp-awarded',
    'table-set',
    'hero-begun',
  ],
  ...['bash', 'backstab', 'cast', 'read', 'wield', 'turn', 'unarmed', 'other'],
];

function ruleMoves(table: TestTable<Sheet, World>) {
  return (creature: string, roll: Dice) => {
    const others = Object.keys(table.state.game.creatures)
      .filter((id) => id !== creature)
      .sort();
    const { sheet } = table.state.game.creatures[creature] ?? {};
    const flag = () => roll(2) === 1;
    return oneOf(
      [
        { type: 'hurt', creature, amount: roll(40) },
        { type: 'heal', creature, amount: roll(40) },
        { type: 'rest', creatures: [creature] },
        { type: 'surprise-hero' },
        {
          type: 'award-xp',
          creatures: [creature],
          spoils: Object.keys(table.state.game.world.spoils),
          extra: 900_000,
        },
        { type: 'gain-level', creature, class: 'thief', level: (sheet?.levels?.thief ?? 0) + 1 },
        {
          type: 'set-condition',
          creature,
          condition: flag() ? 'unnoticed' : oneOf(CONDITION_IDS, roll),
          span: { count: 3, unit: 'rounds' },
        },
        {
          type: 'ask-for-roll',
          creatures: [creature],
          check: flag() ? { skill: 'climb' } : { save: 'wisdom' },
          tn: 5,
        },
        {
          type: 'roll-opposed',
          skill: 'surprise',
          sneakers: [creature],
          watchers: [oneOf(others, roll)],
          creeping: true,
          watching: flag(),
          wild: flag(),
        },
        {
          type: 'set-table',
          table: 'spells',
          to: flag() ? null : { ...SPELL_LISTS, cleric: SPELL_LISTS.cleric.slice(4) },
        },
        { type: 'set-option', option: 'magicPoints', on: flag() },
      ],
      roll,
    );
  };
}

/** Left to the bot alone, the rule set's own commands would seldom be sent, or be allowed. */
function ruling(table: TestTable<Sheet, World>, roll: Dice) {
  const creature = oneOf(Object.keys(table.state.game.creatures).sort(), roll) ?? 'nobody';
  const command = {
    type: 'allow',
    command: { type: 'rules', command: ruleMoves(table)(creature, roll) },
  } as const;
  return { seat: table.gm, command, legal: false };
}

function playGame(seed: number, seen: Set<string>): number {
  const rules: typeof xDice = {
    ...xDice,
    act(play, turn) {
      xDice.act(play, turn);
      seen.add(turn.action.split('-')[0]!);
    },
  };
  const table = new TestTable<Sheet, World>(rules, seed);
  const player = table.seat('Ana');
  const [creature] = PARTIES[seed % PARTIES.length]!.map((sheet, index) =>
    table.add(`Hero ${index}`, 'party', sheet, player),
  );
  for (const tag of RULED_TAGS) table.add(tag, 'foes', monster({ tags: [tag], hp: 60 }));
  const roll = seededDice(seed);
  let accepted = 0;
  for (let turn = 0; turn < MOVES_A_GAME; turn++) {
    // Stealth ends at any blow, so a Thief left to chance would seldom get to Backstab.
    if (turn % 5 === 0)
      table.try({
        type: 'rules',
        command: { type: 'set-condition', creature, condition: 'invisible' },
      });
    const { seat, command, legal } =
      roll(5) === 1 ? ruling(table, roll) : botMove(table, roll, ruleMoves(table));
    const answer = table.try(command, seat);
    if (legal) expect(answer, `seed ${seed}: ${JSON.stringify(command)}`).toEqual({ ok: true });
    if (!answer.ok) continue;
    accepted++;
    const { game, pending } = table.state;
    const asking = new Set(Object.values(pending.prompts).map(({ action }) => action));
    expect(asking, `seed ${seed}: all that waits asks`).toEqual(
      new Set(Object.keys(game.procedures)),
    );
    for (const event of table.log.at(-1)!)
      if (event.type === 'ruled') seen.add(event.event.source?.cast ? 'cast' : event.event.type);
  }
  const stored = JSON.parse(JSON.stringify(table.log));
  const folded = stored.reduce((state, commit) => fold(xDice, state, commit), EMPTY_TABLE);
  expect(folded, `seed ${seed}: the log gives the state`).toEqual(table.state);
  return accepted;
}

test('bots play thousands of actions with every class, race and kind of magic', () => {
  const seen = new Set<string>();
  const missing = () => EXPECTED.filter((word) => !seen.has(word));
  let moves = 0;
  for (let seed = 0; seed < MOST_GAMES && (moves < 2000 || missing().length > 0); seed++)
    moves += playGame(seed, seen);
  expect(moves).toBeGreaterThanOrEqual(2000);
  expect(missing()).toEqual([]);
}, 300_000);
