import { expect, test } from 'vitest';
import { describeAbility } from './describe.ts';
import { abilitySchemas } from './schemas.ts';

const terms = {
  scores: { mind: 'Mind' },
  usualTn: null,
  modifiers: { attack: 'attacks' },
  classes: {},
};
const harm = { kind: 'damage', amount: '1d4' };
const summon = { kind: 'summon', monster: 'Rat', count: '2' };

test.each([
  [{ when: 'falls', does: [summon] }, 'When it falls, it summons Rat × 2.'],
  [
    { when: 'hits', does: [harm, harm, summon] },
    'When it hits, the target takes 1d4 damage, then takes 1d4 damage, then it summons Rat × 2.',
  ],
  [
    { when: 'falls', to: 'other', does: [harm] },
    'When it falls, whoever felled it takes 1d4 damage.',
  ],
])('a sentence says who does or suffers each effect (%#)', (given, sentence) => {
  const ability = abilitySchemas(terms).ability.parse({ name: 'Gift', ...given });
  expect(describeAbility(terms, ability)).toBe(sentence);
});
