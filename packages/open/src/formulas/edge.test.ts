import { expect, test } from 'vitest';
import { layoutFrom, STARTERS } from '../layouts/starters.ts';
import { withEdge } from './edge.ts';
import { Filler } from './filler.ts';

const filler = new Filler(layoutFrom(STARTERS.d20, 'heroes'), {});

test('advantage goes after the sum and before its comment', () => {
  expect(withEdge(filler, '1d20 + @dex', 'adv')).toBe('1d20 + @dex adv');
  expect(withEdge(filler, '1d20 + @dex to hide', 'dis')).toBe('1d20 + @dex dis # to hide');
  expect(withEdge(filler, '@melee_attack + 1 # axe', 'adv')).toBe('@melee_attack + 1 adv # axe');
});

test('a formula with no single d20, or with an edge of its own, takes none', () => {
  for (const formula of ['2d6 + @str', '1d20 + @dex adv', '1d20 + @luck'])
    expect(withEdge(filler, formula, 'dis')).toBeNull();
});
