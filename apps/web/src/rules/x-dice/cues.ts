import { ABILITY_IDS, checkName, SKILL_IDS } from '@dodeca/x-dice/public';
import { sameName } from '../../table/story/cues.ts';
import { adventureCues } from '../adventuring/cues.ts';

const checks = [...ABILITY_IDS.map((save) => ({ save })), ...SKILL_IDS.map((skill) => ({ skill }))];

export const cues = adventureCues((name) =>
  checks.find((check) => sameName(checkName(check), name)),
);
