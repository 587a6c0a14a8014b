import { SCORE_IDS, SCORE_NAMES, SKILL_IDS, SKILLS } from '@dodeca/crazy-dungeon/public';
import { sameName } from '../../table/story/cues.ts';
import { adventureCues } from '../adventuring/cues.ts';

export const cues = adventureCues((words) => {
  const [, name = '', topic] = /^(.*?)(?: \((.+)\))?$/.exec(words) ?? [];
  const score = SCORE_IDS.find((each) => sameName(SCORE_NAMES[each], name));
  const skill = SKILL_IDS.find((each) => sameName(SKILLS[each].name, name));
  return score ? { score } : skill && { skill, topic };
});
