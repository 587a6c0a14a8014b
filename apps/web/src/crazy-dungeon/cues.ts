import { SCORE_IDS, SCORE_NAMES, SKILL_IDS, SKILLS } from '@dodeca/crazy-dungeon/public';
import { adventureCues } from '../adventuring/cues.ts';

export const cues = adventureCues({
  ...Object.fromEntries(SCORE_IDS.map((score) => [SCORE_NAMES[score], { score }])),
  ...Object.fromEntries(SKILL_IDS.map((skill) => [SKILLS[skill].name, { skill }])),
});
