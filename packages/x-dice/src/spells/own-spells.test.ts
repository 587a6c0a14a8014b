import { heroFileText } from '@dodeca/adventuring/public';
import { meanRounds, Rehearsal, stageTable } from '@dodeca/engine';
import { plainText } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { HERO_FILE } from '../characters/saving.ts';
import { xDice } from '../index.ts';
import { ruleBook } from '../rule-book/rule-book.ts';
import { tablesOf } from '../tables/tables.ts';
import { hero, monster } from '../testing/creatures.ts';
import { party, skirmish } from '../testing/party.ts';
import { effectsOn, lastCard, lastLine, lost, optionOf, play, refusal } from '../testing/rounds.ts';
import { SPELL_EXAMPLES } from './examples.ts';
import { learnable } from './learning.ts';
import { SPELL_LISTS } from './lists.ts';

const [RAY, ACID] = SPELL_EXAMPLES.map((spell, index) => ({ ...spell, id: `house-${index}` }));

const adding = (...spells: object[]) => ({
  type: 'set-table',
  table: 'spells',
  to: { ...SPELL_LISTS, wizard: [...spells, ...SPELL_LISTS.wizard] },
});
const wizard = (level: number, spells: string[], traits = {}) =>
  hero({ 'magic-user': level }, { hp: 2, maxHp: 2, maxMp: 6, spells, ...traits });

function duel(spell, level = 3, foe = monster()) {
  const table = skirmish({ Hero: wizard(level, [spell.id]) }, { Foe: foe });
  table.rule(adding(spell));
  return table;
}

test('its effects come in order, with the caster’s dice, and the first card says what was paid', () => {
  const table = duel(RAY);
  expect(optionOf(table, 'Hero', 'cast-house-0')?.summary).toBe(
    'One foe takes 3d4 cold damage, then has −2 to attack for 2 rounds (Constitution save avoids it)',
  );
  play(table, 'Hero', 'cast-house-0', 'Foe', [1, 2, 3, 4]);
  expect([lost(table, 'Foe'), effectsOn(table, 'Foe').length]).toEqual([6, 1]);
  expect(table.feed.party.flatMap(({ card }) => card ?? []).slice(-2)).toMatchObject([
    { title: 'Hero casts Frost Ray', ruling: '1 Magic Point', damage: { total: 6 } },
    { title: 'Hero’s Frost Ray', ruling: null },
  ]);
  expect(table.creature('Hero').sheet).toMatchObject({ mpSpent: 1 });
});

test('what a condition does each round keeps the dice of its caster', () => {
  const table = play(duel(ACID), 'Hero', 'cast-house-1', 'Foe', [1]);
  table.next([3, 4, 6, 1]);
  expect(lost(table, 'Foe')).toBe(7);
});

test('a shorter spell does not cut a condition short', () => {
  const stone = monster({ effects: { held: { kind: 'held', until: null } } });
  const table = skirmish({ Hero: wizard(4, ['web']) }, { Foe: stone });
  play(table, 'Hero', 'cast-web', 'Foe', [1]);
  expect(table.creature('Foe').sheet.effects.held).toMatchObject({ until: null });
});

test('a bonus that an earlier version put on is renewed, and not doubled', () => {
  const shield = { kind: 'modifier', name: 'Shield', on: 'defence', amount: 4, until: null };
  const table = party({ Hero: wizard(1, ['shield'], { effects: { 'spell-shield': shield } }) });
  table.deed('Hero', 'cast-shield');
  expect(effectsOn(table, 'Hero')).toEqual(['spell-shield']);
});

test('a cast that finds nobody to work on is still paid for on a card', () => {
  const table = party({ Hero: wizard(2, ['house-0']), Ann: hero({ thief: 1 }, { hp: 0 }) });
  table.rule(adding({ ...RAY, target: 'friend', does: [{ kind: 'heal', amount: '1d4' }] }));
  table.deed('Hero', 'cast-house-0', { at: 'Ann' });
  expect(lastCard(table).ruling).toBe('1 Magic Point');
  expect(plainText(lastCard(table).outcome)).toBe('Ann is untouched');
});

test('it can be learnt, and the rule book marks it and no other', () => {
  const { world } = duel(RAY).state.game;
  expect(learnable({ spells: [] }, world, 1).map(({ name }) => name)).toContain('Frost Ray');
  const { blocks } = ruleBook(world).chapters.find(({ title }) => title === 'Spells')!.sections[0]!;
  expect(blocks.slice(0, 3)).toMatchObject([
    { origin: 'house' },
    { rows: [{ cells: ['Frost Ray', '1', expect.stringContaining('1d4 cold damage per MD')] }] },
    { origin: 'ours' },
  ]);
});

test.each([
  [{ amount: '5d6', scale: 'md' }, /amount: must be a number or up to 4 like dice/],
  [{ amount: '2d6kh1', scale: 'md' }, /amount: must be a number or up to 4 like dice/],
  [{ amount: '1d6', scale: 'rank' }, /how it grows: must be md or half-md/],
])('damage of %j is refused', (damage, reason) => {
  expect(refusal(party({}), adding({ ...RAY, does: [{ kind: 'damage', ...damage }] }))).toMatch(
    reason,
  );
});

test('a program can still send a spell in the first version’s words', () => {
  const old = { ...RAY, does: { kind: 'damage', dice: 'half', save: 'wisdom' } };
  expect(lost(play(duel(old), 'Hero', 'cast-house-0', 'Foe', [3, 4, 20]), 'Foe')).toBe(3);
  expect(refusal(party({}), adding({ ...RAY, does: { kind: 'cure', conditions: 7 } }))).toBe(
    'Wizard spell 1 (Frost Ray), effect: must be a list.',
  );
});

describe('a hero’s file', () => {
  function fileOf(change = (saved) => saved) {
    const home = party({ Hero: wizard(1, ['house-0', 'shield']) });
    home.rule(adding(RAY));
    const { saved } = home.view('party').creatures[home.id('Hero')].sheet;
    const file = heroFileText(
      HERO_FILE,
      { name: 'Copy', art: 'barbarian', color: 1 },
      change(saved),
    );
    return { type: 'load-hero', file };
  }

  test('brings the spell to a table that lacks it, if the GM allows', () => {
    const table = party({});
    expect(refusal(table, fileOf(), table.ana)).toMatch(/does not have Frost Ray.*The GM can/);
    table.do({ type: 'allow', command: { type: 'rules', command: fileOf() } });
    expect(tablesOf(table.state.game.world).spells.wizard.at(-1)).toEqual(RAY);
    expect(table.creature('Copy').sheet).toMatchObject({ spells: ['house-0', 'shield'] });
  });

  test('takes the table’s spell of that name, and says so', () => {
    const table = party({});
    table.rule(adding({ ...RAY, id: 'house-here', most: 2 }));
    table.rule(fileOf(), table.ana);
    expect(table.creature('Copy').sheet).toMatchObject({ spells: ['house-here', 'shield'] });
    expect(lastLine(table)).toMatch(/This table’s version of Frost Ray replaces the file’s$/);
  });

  test('that only names the spell keeps it, and says so', () => {
    const table = party({});
    table.rule(
      fileOf(({ ownSpells: _, ...saved }) => saved),
      table.ana,
    );
    expect(table.creature('Copy').sheet).toMatchObject({ spells: ['house-0', 'shield'] });
    expect(lastLine(table)).toMatch(/keeps 1 spell that this table lacks/);
  });
});

test('a rehearsal’s wizard casts it', () => {
  const table = party(
    { Hero: wizard(3, ['house-0'], { hp: 200, maxHp: 200 }) },
    { Foe: monster() },
  );
  table.rule(adding({ ...RAY, does: [{ kind: 'damage', amount: '100', scale: 'md' }] }));
  const rehearsal = new Rehearsal(xDice, stageTable(xDice, table.state), 1);
  rehearsal.run();
  expect(meanRounds(rehearsal.tally)).toBe(1);
});
