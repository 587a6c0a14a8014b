import { expect, test } from 'vitest';
import { parseFormula } from './parse-formula.ts';

test.each([
  [' 3D8 + 2 ', '3d8+2', ''],
  ['2d4\u00a0×\u20093 – 1', '2d4*3-1', ''],
  ['２ｄ\u200b８', '2d8', ''],
  ['/roll d12', 'd12', ''],
  ['1d8 [Cold Iron] + 1', '1d8[Cold Iron]+1', ''],
  ['d12+1 Climb — Quietly', 'd12+1', 'Climb — Quietly'],
  ['d12#3 + 4 were taken', 'd12', '3 + 4 were taken'],
  ['d12 2nd try', 'd12', '2nd try'],
  ['d12 dodge', 'd12', 'dodge'],
  ['d20 Advantage from above', 'd20 adv', 'from above'],
  ['d20 disarm', 'd20', 'disarm'],
])('%j is read as %j with the comment %j', (typed, text, comment) => {
  expect(parseFormula(typed)).toMatchObject({ ok: true, formula: { text, comment } });
});

const nested = (depth: number): string => `${'('.repeat(depth)}d4${')'.repeat(depth)}`;

test.each([
  nested(20),
  'd4 '.padEnd(500, 'z'),
  '600d4+400d8',
  'd1000000',
  '12/1d4',
  '12/(1d4r1-1)',
  '1d1xo',
])('%s is within the limits', (typed) => {
  expect(parseFormula(typed).ok).toBe(true);
});

test.each([
  ['  # hello', 'nothing to roll'],
  ['goblin', '“goblin” is not a number or dice'],
  ['3d+1', 'how many sides'],
  ['2d8*', 'must follow “*”'],
  ['2.5d8', 'number of dice must be a whole number'],
  ['2d8.5', 'number of sides must be a whole number'],
  ['1d8*1.2345678', 'decimal places'],
  ['{d4,d6', '“}” is missing'],
  ['d4 )', 'never opened'],
  ['d4[cold', 'label is not closed'],
  ['floor(1,2)', 'Only one value'],
  ['d8slashing', '“slashing” is not dice notation'],
  ['d6red', '“red” is not dice notation'],
  ['d6²', '“²” is not dice notation'],
  ['4d6k>3', '“k>3” is not dice notation'],
  ['2 d8', '“d8” stands apart'],
  ['d8 3', '“3” stands apart'],
  ['3d8 kh2', '“kh2” stands apart'],
  ['d8 x 2', 'To multiply'],
  ['d8**2', 'power'],
  ['d12+2>9', 'comparison goes straight after'],
  ['3d12>', '“>” needs a number'],
  ['3d12min', '“min” needs a number'],
  ['3d12min9max4', 'above its maximum'],
  ['3d12f1', 'Failures come after successes'],
  ['{d4,d6}cs', 'what a success is'],
  ['{2d4*2}kh1', 'Without commas'],
  ['d8r1ro2', 'not both'],
  ['d8!!!', 'only one way'],
  ['d12 adv', 'needs a single d20'],
  ['d20 adv + 2', 'goes at the end'],
  ['d20 adv dis', 'only one'],
  ['3d0', 'at least one side'],
  ['d(1d4-1)', 'at least one side'],
  ['(1d4-2)d6', 'cannot be negative'],
  ['12/(1d4-2)', 'divide by zero'],
  ['12/(1d4/2)', 'divide by zero'],
  ['12%2d6>3', 'divide by zero'],
  ['12/1d4!pkl1', 'divide by zero'],
  ['d2r1r2', 'never end'],
  ['d8!>0', 'never stop'],
  ['d2r1!', 'never stop'],
  ['d(1d4)!', 'never stop'],
  ['9'.repeat(400), 'too large'],
  ['d1000000*d1000000*d1000000', 'too large'],
  ['d1000001', '1,000,000 sides'],
  ['600d4+401d8', '1,000 dice'],
  ['(100d12)d4', '1,000 dice'],
  [nested(21), '20 deep'],
  ['d4 '.padEnd(501, 'z'), '500 characters'],
])('%s is refused: %s', (typed, cause) => {
  const parsed = parseFormula(typed);
  expect(parsed.ok ? 'accepted' : parsed.reason).toContain(cause);
});
