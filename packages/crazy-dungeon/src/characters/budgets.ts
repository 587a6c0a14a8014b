import { goldBudget, inHalves, leftOf, type Budget } from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import { ROLES } from '../creatures/roles.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import type { Options } from '../settings/options.ts';
import { spellCount } from '../talents/own.ts';
import {
  FIRST_SPELLS,
  goldLeft,
  heroOf,
  pointsLeft,
  ranksLeft,
  SCORE_POINTS,
  type Build,
} from './build.ts';
import { ranksOf } from './training.ts';

export type BudgetId = 'points' | 'ranks' | 'spells' | 'gold' | 'load';

export function budgetsOf(build: Build, options: Options): Record<BudgetId, Omit<Budget, 'id'>> {
  const hero = heroOf(build);
  const role = ROLES[build.role];
  const [ranks, gold] = [ranksLeft(build), goldLeft(build)];
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  const raised = SCORE_IDS.flatMap((id) =>
    build.points[id] ? `${SCORE_NAMES[id]} +${build.points[id]}` : [],
  );
  return {
    points: leftOf(
      'Points',
      pointsLeft(build),
      SCORE_POINTS,
      raised.join(', ') || 'For your scores',
    ),
    ranks: leftOf(
      'Skill ranks',
      ranks,
      ranks + ranksOf(build.skills),
      `${role.skillRanks} for a ${role.name}, ${hero.scores.mind} for Mind`,
    ),
    spells: leftOf(
      'Spells',
      FIRST_SPELLS - spellCount(build),
      FIRST_SPELLS,
      'One more at each Rank',
    ),
    gold: goldBudget(gold, role.gold),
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
