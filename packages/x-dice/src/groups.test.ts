import { benchRulings, groupRulings } from '@dodeca/adventuring/testing';
import { xDice } from './index.ts';
import { hero, monster } from './testing/creatures.ts';
import { ROUND } from './time/clock.ts';

const cast = {
  rules: xDice,
  round: ROUND,
  hero: () => hero({ fighter: 1 }, { gold: 20, items: { torch: 1 } }),
  monster,
  check: { skill: 'find-traps' },
  award: { type: 'award-xp', spoils: [], extra: 100 },
};

benchRulings(cast);
groupRulings(cast);
