import { TestTable } from '@dodeca/engine/testing';
import { plainText } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { crazyDungeon } from '../index.ts';
import { USUAL_OPTIONS } from './options.ts';

const command = { type: 'set-option', option: 'mindForSpells', on: true };

test('the GM changes one option, and the table is told once', () => {
  const table = new TestTable(crazyDungeon);
  table.rule(command);
  table.rule(command);
  expect(table.view('party').world).toMatchObject({
    options: { ...USUAL_OPTIONS, mindForSpells: true },
  });
  expect(table.feed.party.map(({ line }) => plainText(line))).toEqual([
    'The GM changes the rule for Claw and Burst. Claw and Burst both roll Mind to hit.',
  ]);
});

test('a player cannot change an option', () => {
  const table = new TestTable(crazyDungeon);
  const answer = table.try({ type: 'rules', command }, table.seat('Sam'));
  expect(answer).toMatchObject({ code: 'forbidden' });
});

test('an unknown option is refused', () => {
  const table = new TestTable(crazyDungeon);
  const answer = table.try({ type: 'rules', command: { ...command, option: 'flanking' } });
  expect(answer).toMatchObject({ reason: 'The option is not a table setting.' });
});
