// What holds for everything that can be typed, whatever the dice do.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundedDown } from './fraction.ts';
import { flatPart, parseFormula, roll, seededDice, type Dice } from './index.ts';
import { checkedBounds } from './notation/bounds.ts';

const RUNS = { seed: 12, numRuns: 1000 };

const oneOf = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split(' '));
const joined = (...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((texts) => texts.join(''));

const number = oneOf('0 1 2 3 7 0.5 400 999999999');
const operator = oneOf('+ + - * / // %');
const tally = oneOf('kh kl2 dh d1 k0 >2 <=1 cs=2 >1f1');
const modifier = fc.oneof(tally, oneOf('r r>2 ro<3 ! !! !p xo !<3 min2 max0 [Ice]'));
const modifiers = fc.string({ unit: modifier, maxLength: 2 });

const { formula } = fc.letrec<{ formula: string }>((tie) => {
  const inner = tie('formula');
  return {
    formula: fc.oneof(
      { maxDepth: 3 },
      joined(oneOf('d 0d 1d 2d 5d 300d'), oneOf('1 2 4 12 % F'), modifiers),
      number,
      joined(inner, operator, inner),
      joined(oneOf('( -( floor( ceil( round( abs('), inner, oneOf(')')),
      joined(oneOf('('), inner, oneOf(')d4 )dF'), modifiers),
      joined(oneOf('2d('), inner, oneOf(')'), modifiers),
      joined(oneOf('{'), inner, oneOf(', +'), inner, oneOf('}'), tally),
    ),
  };
});

const scrap = fc.oneof(
  number,
  operator,
  modifier,
  oneOf('d d20 ( ) { } [ ] , # adv'),
  fc.constant(' '),
);
const junk = fc.oneof(
  fc.string({ unit: 'binary' }),
  joined(formula, fc.string({ unit: scrap, maxLength: 4 })),
  fc.string({ unit: scrap }),
);

function checkText(text: string, seed: number): void {
  const parsed = parseFormula(text);
  if (!parsed.ok) {
    expect(parsed.reason).toMatch(/\w\.$|\W\.$/);
    return;
  }
  const { formula } = parsed;
  expect(parseFormula(formula.text)).toEqual({ ok: true, formula: { ...formula, comment: '' } });

  const { low, high } = checkedBounds(formula.expression);
  const flat = flatPart(formula);
  const sources: Dice[] = [seededDice(seed), () => 1, (sides) => sides];
  for (const source of sources) {
    const { total, dice } = roll(formula, source);
    expect(total).toSatisfy(Number.isSafeInteger);
    expect(total).toBeGreaterThanOrEqual(roundedDown(low));
    expect(total).toBeLessThanOrEqual(roundedDown(high));
    expect(dice.length).toBeLessThanOrEqual(1000);
    expect(dice.every(({ face, sides }) => face >= 1 && face <= sides)).toBe(true);
    if (flat !== null) {
      expect(dice.reduce((sum, die) => sum + (die.kept ? die.face : 0), flat)).toBe(total);
    }
  }
}

test('a well-formed formula is refused, or rolls a whole number within its bounds', () => {
  fc.assert(fc.property(formula, fc.integer(), checkText), RUNS);
});

test('junk never throws, and is safe to roll if it happens to be a formula', () => {
  fc.assert(fc.property(junk, fc.integer(), checkText), RUNS);
});
