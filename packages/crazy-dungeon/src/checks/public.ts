export { type Score, SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
export { inHalves } from '@dodeca/adventuring/public';
export { poolSources } from '../rolls/pool-sources.ts';
export { type Pool, poolText } from '../rolls/pool.ts';
export { sumOf } from '@dodeca/adventuring/public';
export {
  type Aptitudes,
  chancesAgainst,
  chanceToBeat,
  type Check,
  CHECK_LIMITS,
  checkName,
  checkPool,
  skillChecks,
  SUGGESTED_TNS,
} from './check.ts';
export { SKILL_IDS, type SkillId, SKILLS } from './skills.ts';
