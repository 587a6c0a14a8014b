import { inHalves } from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import { ROLES } from '../creatures/roles.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import type { Options } from '../settings/options.ts';
import {
  type Build,
  FIRST_SPELLS,
  goldLeft,
  heroOf,
  pointsLeft,
  ranksLeft,
  SCORE_POINTS,
} from './build.ts';
import { ranksOf } from './training.ts';

export type BudgetId = 'points' | 'ranks' | 'spells' | 'gold' | 'load';

export interface Budget {
  name: string;
  /** What is left, or for the load, what is carried. */
  amount: number;
  most: number;
  figure: string;
  /** Follows the figure, such as "left". */
  unit: string;
  note: string;
}

const left = (name: string, amount: number, most: number, note: string): Budget => ({
  name,
  amount,
  most,
  figure: `${amount}`,
  unit: 'left',
  note,
});

export function budgetsOf(build: Build, options: Options): Record<BudgetId, Budget> {
  const hero = heroOf(build);
  const role = ROLES[build.role];
  const [ranks, gold] = [ranksLeft(build), goldLeft(build)];
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  const raised = SCORE_IDS.flatMap((id) =>
    build.points[id] ? `${SCORE_NAMES[id]} +${build.points[id]}` : [],
  );
  return {
    points: left('Points', pointsLeft(build), SCORE_POINTS, raised.join(', ') || 'For your scores'),
    ranks: left(
      'Skill ranks',
      ranks,
      ranks + ranksOf(build.skills),
      `${role.skillRanks} for a ${role.name}, ${hero.scores.mind} for Mind`,
    ),
    spells: left(
      'Spells',
      FIRST_SPELLS - build.spells.length,
      FIRST_SPELLS,
      'One more at each Rank',
    ),
    gold: {
      ...left('Gold', gold, role.gold, `${role.gold - gold} of ${role.gold} gp spent so far`),
      unit: 'gp',
    },
    load: {
      name: 'Load',
      amount: load,
      most: capacity,
      figure: inHalves(load),
      unit: `of ${capacity}`,
      note: `${RACES[build.race].carries} per point of Strength`,
    },
  };
}
