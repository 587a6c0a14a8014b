import { heroFileText } from '@dodeca/adventuring/public';
import { meanRounds, Rehearsal, stageTable } from '@dodeca/engine';
import { describe, expect, test } from 'vitest';
import { HERO_FILE } from '../characters/saving.ts';
import { readyMade } from '../characters/testing.ts';
import { crazyDungeon } from '../index.ts';
import { study } from '../magic/testing.ts';
import { withOwnEntries } from '../rule-book/own-talents.ts';
import { ruleBook } from '../rule-book/rule-book.ts';
import { USUAL_OPTIONS } from '../settings/options.ts';
import { fighter, monster } from '../testing/creatures.ts';
import { OWN_EXAMPLES } from './examples.ts';
import { ownTalentsOf } from './own.ts';

const withIds = (list: object[]) => list.map((each, index) => ({ ...each, id: `house-${index}` }));
const [RAY, FIREBALL, TANGLE, LIGHT] = withIds(OWN_EXAMPLES.spells);
const [VENOM, VOLLEY, WARY] = withIds(OWN_EXAMPLES.powers);

const learning = (table, { id }) => ({ type: 'learn-spell', creature: table.id('Odo'), spell: id });
const sheetOf = (table, name = 'Odo') => table.view('party').creatures[table.id(name)].sheet;
const refusal = (table, command, seat = table.gm) =>
  table.try({ type: 'rules', command }, seat).reason;

function knowing(spell, odo = {}, others = { Rat: monster() }) {
  const table = study({ spells: ['armor'], ...odo }, others);
  table.rule({ type: 'set-spell', spell });
  table.rule(learning(table, spell), table.sam);
  return table;
}

describe('a spell of the GM’s own', () => {
  test('takes a cast, grows with Rank, and is told on one card', () => {
    const table = knowing(FIREBALL, { rank: 3.5 });
    expect(table.offer(FIREBALL.id)).toMatchObject({ most: 6, area: { shape: 'circle', size: 2 } });
    table.turn({ action: FIREBALL.id, at: 'Rat' }, [2, 3, 4, 12]);
    expect([table.sheet('Rat').hp, table.castsUsed]).toEqual([16, 1]);
    expect(table.card()).toMatchObject({
      title: 'Odo casts Fireball',
      ruling: 'One cast',
      damage: { total: 9 },
    });
  });

  test('that is rolled to hit adds Mind, and does its effects after a hit', () => {
    const table = knowing(RAY, { mind: 2, staff: 'druid' });
    table.turn({ action: RAY.id, at: 'Rat' }, [12, 1, 4]);
    expect([table.sheet('Rat').hp, table.castsUsed]).toEqual([14, 1]);
    expect(Object.values(table.sheet('Rat').effects)).toMatchObject([
      { name: 'Frost Ray', amount: -2 },
    ]);
  });

  test('works between fights, on the fallen if it says so', () => {
    const table = knowing(LIGHT, { rank: 2 }, { Ann: fighter({ hp: -1 }) });
    table.deed('Odo', LIGHT.id, { at: 'Ann' }, [2]);
    expect(table.sheet('Ann').hp).toBe(3);
  });

  test('that raises the dead asks for whom, and is paid for only then', () => {
    const spell = { ...LIGHT, does: [{ kind: 'raise' }] };
    const table = knowing(spell, { rank: 2 }, { Ann: fighter({ hp: -2, dead: true }) });
    table.deed('Odo', spell.id);
    table.answer('Nobody');
    table.deed('Odo', spell.id);
    table.answer('Ann');
    expect([table.sheet('Ann').dead, table.castsUsed]).toEqual([false, 1]);
  });

  test.each([RAY, TANGLE])('$name is barred as the game’s spells are', (spell) => {
    const table = knowing(spell, { castsUsed: 2 });
    table.do({ type: 'start-fight' });
    expect(table.offer(spell.id)?.barred).toBe('No casts left until a rest');
  });

  test('is offered at a new Rank, from its own Rank on, and fills that Rank’s place', () => {
    const table = study({ spells: ['armor'] });
    for (const spell of [RAY, FIREBALL]) table.rule({ type: 'set-spell', spell });
    expect(
      sheetOf(table)
        .growth.choices.slice(-2)
        .map(({ barred }) => barred),
    ).toEqual([null, 'Not before Rank 3']);
    expect(refusal(table, learning(table, FIREBALL), table.sam)).toMatch(/Not before Rank 3/);
    table.rule(learning(table, RAY), table.sam);
    expect(table.line()).toBe('Odo learns Frost Ray');
    expect(sheetOf(table).growth.spellsToLearn).toBe(0);
    expect(sheetOf(table).talents.at(-1)).toMatchObject({
      name: 'Frost Ray',
      note: 'Spell, this table’s own',
    });
  });

  test('changes for a hero in another group too', () => {
    const table = knowing(RAY, {}, { Ann: fighter() });
    table.do({ type: 'split', creatures: [table.id('Ann')] });
    table.rule({ type: 'set-spell', spell: { ...RAY, name: 'Ice Ray' } });
    expect(table.sheet('Odo').ownSpells).toMatchObject([{ name: 'Ice Ray' }]);
  });

  test('that is deleted frees its place and spoils no plan, until that is undone', () => {
    const table = knowing(TANGLE);
    table.do({ type: 'start-fight' });
    table.plan('Odo', { action: TANGLE.id, at: 'Rat' });
    table.rule({ type: 'delete-spell', id: TANGLE.id });
    expect([table.line(), sheetOf(table).growth.spellsToLearn]).toEqual(['Odo forgets Tangle', 1]);
    table.do({ type: 'undo', action: table.lastAction });
    expect(table.sheet('Odo').ownSpells).toEqual([TANGLE]);
    table.rule({ type: 'delete-spell', id: TANGLE.id });
    table.do({ type: 'next', step: table.seatView().gm.step });
    expect(table.castsUsed).toBe(0);
  });

  test.each([
    [{ id: 'heal' }, /id must begin with "house-"/],
    [{ name: 'heal' }, /name is that of one of the game’s spells/],
    [{ id: 'house-other' }, /There is already a spell called Frost Ray/],
    [{ target: 'friend' }, /target must be foes/],
    [{ attack: { class: 'missile', damage: '9d6', scale: 'per-rank' } }, /up to 4 like dice/],
  ])('with %j is refused', (change, reason) => {
    expect(refusal(knowing(RAY), { type: 'set-spell', spell: { ...RAY, ...change } })).toMatch(
      reason,
    );
  });

  test('is cast in a rehearsal', () => {
    const spell = { ...FIREBALL, fromRank: 1, does: [{ kind: 'damage', amount: '50' }] };
    const table = knowing(spell, { hp: 200, maxHp: 200 }, { A: monster(), B: monster() });
    const rehearsal = new Rehearsal(crazyDungeon, stageTable(crazyDungeon, table.state), 1);
    rehearsal.run();
    expect(meanRounds(rehearsal.tally)).toBe(1);
  });
});

function hunter(power, sent = power) {
  const table = study({}, { Rat: monster() });
  table.rule({ type: 'set-power', power });
  table.rule(
    { type: 'build-hero', build: readyMade('Wren', { power: null, ownPower: sent }) },
    table.sam,
  );
  return table;
}

describe('a Power of the GM’s own', () => {
  test('is built as the table has it, whatever was sent', () => {
    const table = hunter(WARY, {
      ...WARY,
      does: [{ kind: 'modifier', on: 'defence', amount: 20 }],
    });
    expect(sheetOf(table, 'Wren').defence.penalties).toContain('Wary +1');
    const build = readyMade('Wren', { power: null, ownPower: VENOM });
    expect(refusal(table, { type: 'build-hero', build })).toBe(
      'This table has no Venom. Choose another.',
    );
  });

  test('is planned and used up like any ability', () => {
    const table = hunter(VOLLEY);
    table.do({ type: 'start-fight' });
    table.plan('Wren', { action: 'power', at: 'Rat' });
    table.next([5, 1]);
    expect(table.sheet('Rat').hp).toBe(15);
    expect(sheetOf(table, 'Wren').abilities).toMatchObject([{ name: 'Volley', usesLeft: 0 }]);
  });

  test('follows a change, and stays with its Hunter when it is deleted', () => {
    const table = hunter(VOLLEY);
    table.rule({ type: 'set-power', power: { ...VOLLEY, uses: 2 } });
    table.rule({ type: 'delete-power', id: VOLLEY.id });
    expect(table.sheet('Wren').ownPower).toMatchObject({ uses: 2 });
    expect(ownTalentsOf(table.state.game.world).powers).toEqual([]);
  });
});

test('the rule book marks both as this table’s own', () => {
  const sections = withOwnEntries(ruleBook(USUAL_OPTIONS), { spells: [RAY], powers: [VENOM] })
    .flatMap((chapter) => chapter.sections)
    .filter(({ blocks }) => blocks[0]?.origin === 'house');
  expect(sections.map(({ title }) => title)).toEqual(['Venom', 'Frost Ray']);
});

describe('a hero’s file', () => {
  const loading = () => ({
    type: 'load-hero',
    file: heroFileText(
      HERO_FILE,
      { name: 'Copy', art: 'ogre', color: 1 },
      { ...sheetOf(knowing(RAY)).saved, hp: 12, maxHp: 12 },
    ),
  });

  test('brings its spell to a table that lacks it, if the GM allows', () => {
    const table = study({});
    expect(refusal(table, loading(), table.sam)).toMatch(/does not have Frost Ray.*The GM can/);
    table.do({ type: 'allow', command: { type: 'rules', command: loading() } });
    expect(table.sheet('Copy').ownSpells).toEqual([RAY]);
    expect(ownTalentsOf(table.state.game.world).spells).toEqual([RAY]);
  });

  test('takes the table’s spell of that name, and says so', () => {
    const here = { ...RAY, id: 'house-here', most: 2 };
    const table = knowing(here);
    table.rule(loading(), table.sam);
    expect(table.sheet('Copy').ownSpells).toEqual([here]);
    expect(table.line()).toMatch(/This table’s version of Frost Ray replaces the file’s$/);
  });
});
