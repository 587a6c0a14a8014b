import type { RoleId } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';

export interface Skill {
  name: string;
  /** The score that it rolls, unless the GM picks another. */
  score: Score;
  /** The Roles that get +1 in Light armour or none. */
  roles: RoleId[];
  /** The Role that cannot put ranks in it. */
  closedTo?: RoleId;
}

const skill = (name: string, score: Score, roles: RoleId[], closedTo?: RoleId): Skill => ({
  name,
  score,
  roles,
  closedTo,
});

export const SKILLS = {
  athletics: skill('Athletics', 'strength', ['hunter'], 'magic-user'),
  acrobatics: skill('Acrobatics', 'dexterity', ['thief']),
  stealth: skill('Stealth', 'dexterity', ['thief']),
  'sleight-of-hand': skill('Sleight of Hand', 'dexterity', ['thief'], 'fighter'),
  notice: skill('Notice', 'mind', ['thief', 'hunter']),
  knowledge: skill('Knowledge', 'mind', []),
  survival: skill('Survival', 'mind', ['hunter']),
  negotiate: skill('Negotiate', 'spirit', ['thief']),
  bluff: skill('Bluff', 'spirit', ['thief']),
};

export type SkillId = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

export interface Training {
  skill: SkillId;
  /** Only Knowledge has one. */
  topic?: string;
  ranks: number;
}
