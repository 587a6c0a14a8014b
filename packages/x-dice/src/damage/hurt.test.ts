import { expect, test } from 'vitest';
import { skirmish } from '../testing/skirmish.ts';

test.each([
  ['Orc', 'dead'],
  ['Hild', 'unconscious'],
])('at 0 HP, %s is %s', (name, footing) => {
  const table = skirmish();
  const creature = table.id(name);
  table.do({ type: 'rules', command: { type: 'hurt', creature, amount: 50 } });
  expect(table.view('party').creatures[creature]?.footing).toBe(footing);
});
