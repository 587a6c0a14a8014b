import { fieldsOf, layoutFrom, STARTERS } from '@dodeca/open/public';
import { expect, test } from 'vitest';
import { attempt, BLANK, merged, typedFrom } from './typed-field.ts';

const layout = layoutFrom(STARTERS.d20, 'heroes');
const tried = (parts: object, id?: string) =>
  attempt(layout, { ...(id ? typedFrom(layout.fields[id]!) : BLANK), ...parts }, 'word', id);

test('a field that is opened and saved is as it was', () => {
  for (const field of fieldsOf(layout)) expect(tried({}, field.id).sound?.field).toEqual(field);
});

test('what is wrong is said of its part, or of the sheet', () => {
  expect(tried({ name: 'Luck', start: 'lots' }).faults).toEqual({ start: 'must be a number' });
  expect(tried({ kind: 'button', name: 'Dodge', formula: '1d20 + @dax' }).problem).toBe(
    'The sheet has no field @dax.',
  );
  expect(tried({ kind: 'heading' }, 'level').problem).toBe(
    'Proficiency: The sheet has no field @level.',
  );
});

test('a chosen key outlasts a new name, until it is emptied', () => {
  expect(tried({ name: 'Defence' }, 'ac').key).toBe('ac');
  expect(tried({ name: 'Defence', key: '' }, 'ac').key).toBe('defence');
});

test('saving takes back nothing that someone else has changed meanwhile', () => {
  const base = typedFrom(layout.fields.hp!);
  expect(merged({ ...base, name: 'Life' }, base, { ...base, bar: false })).toMatchObject({
    name: 'Life',
    bar: false,
  });
});
