import { fieldsOf, layoutFrom, STARTERS } from '@dodeca/open/public';
import { expect, test } from 'vitest';
import { completions } from './completion.ts';

const fields = fieldsOf(layoutFrom(STARTERS.d20, 'heroes'));
/** The bar is the caret. */
const at = (typed: string) => completions(typed.replace('|', ''), typed.indexOf('|'), fields);
const words = (typed: string) => at(typed).map(({ word }) => word);

test('a field is found by its key or its name, and one that is typed out comes first', () => {
  expect(words('1d20 + @DEX|')).toEqual(['dex', 'dexterity', 'dexterity_check']);
  expect(words('@armour|')).toEqual(['ac']);
  expect(words('@hp.|')).toEqual(['hp.max']);
});

test('nothing is offered away from an @, and a heading never', () => {
  expect(words('@dex + 1|')).toEqual([]);
  expect(words('@abil|')).toEqual([]);
});

test('a choice replaces the whole word under the caret, and nothing else', () => {
  expect(at('2 * @le|vle + 1')[0]).toMatchObject({ formula: '2 * @level + 1', caret: 10 });
});
