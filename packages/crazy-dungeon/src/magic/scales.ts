import type { Measures } from '@dodeca/adventuring/public';
import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { scoreOf, wholeRank } from '../creatures/traits.ts';

export const measuresOf =
  (hero: Hero): Measures =>
  (scale) => {
    if (scale === 'per-rank') return { times: wholeRank(hero), bonuses: () => [] };
    const bonus =
      scale === 'plus-mind'
        ? { name: SCORE_NAMES.mind, amount: scoreOf(hero, 'mind') }
        : { name: 'Rank', amount: wholeRank(hero) };
    return { times: 1, bonuses: () => [bonus] };
  };
