export { type Score, SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';

export { poolSources } from '../rolls/pool-sources.ts';
export { type Pool, poolText } from '../rolls/pool.ts';

export {
  type Aptitudes,
  chancesAgainst,
  chanceToBeat,
  type Check,
  checkName,
  checkPool,
  skillChecks,
  SUGGESTED_TNS,
} from './check.ts';
export { SKILL_IDS, type SkillId, SKILLS } from './skills.ts';
