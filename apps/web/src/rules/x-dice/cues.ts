import { ABILITY_IDS, checkName, SKILL_IDS } from '@dodeca/x-dice/public';
import { sameName } from '../../table/story/cues.ts';
import type { NamedCheck } from '../adventuring/adventure.ts';
import { adventureCues } from '../adventuring/cues.ts';

export const CHECKS: NamedCheck[] = [
  ...ABILITY_IDS.map((save) => ({ save })),
  ...SKILL_IDS.map((skill) => ({ skill })),
].map((check) => ({ name: checkName(check), check, hasOwnTn: 'save' in check }));

export const cues = adventureCues(
  (words) => CHECKS.find(({ name }) => sameName(name, words))?.check,
);
