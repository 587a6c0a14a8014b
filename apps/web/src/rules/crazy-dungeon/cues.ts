import { SCORE_IDS, SCORE_NAMES, SKILL_IDS, SKILLS } from '@dodeca/crazy-dungeon/public';
import { sameName } from '../../table/story/cues.ts';
import type { NamedCheck } from '../adventuring/adventure.ts';
import { adventureCues } from '../adventuring/cues.ts';

export const CHECKS: NamedCheck[] = [
  ...SKILL_IDS.map((skill) => ({ name: SKILLS[skill].name, check: { skill } })),
  ...SCORE_IDS.map((score) => ({ name: SCORE_NAMES[score], check: { score } })),
];

export const cues = adventureCues((words) => {
  const [, name = '', topic] = /^(.*?)(?: \((.+)\))?$/.exec(words) ?? [];
  const score = SCORE_IDS.find((each) => sameName(SCORE_NAMES[each], name));
  const skill = SKILL_IDS.find((each) => sameName(SKILLS[each].name, name));
  return score ? { score } : skill && { skill, topic };
});
