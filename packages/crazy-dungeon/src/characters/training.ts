// Lists of skill ranks, in which each topic of Knowledge is a skill of its own.
import { SKILL_IDS, SKILLS, type Training } from '../checks/skills.ts';
import { type RoleId, ROLES } from '../creatures/roles.ts';

export type Subject = Omit<Training, 'ranks'>;

export const FREE_LORE = { skill: 'knowledge', topic: 'Magic', ranks: 3 } as const;
export const TOPIC_LENGTH = 30;
export const TOPIC_IDEAS = ['Dungeons', 'History', 'Monsters', 'Nature', 'Religion', 'Magic'];

export const subjectName = ({ skill, topic }: Subject): string =>
  topic === undefined ? SKILLS[skill].name : `${SKILLS[skill].name} (${topic})`;

/** The same for two spellings of one topic. */
export const subjectKey = (subject: Subject): string => subjectName(subject).toLowerCase();

export const ranksOf = (skills: Training[]): number =>
  skills.reduce((sum, { ranks }) => sum + ranks, 0);

export const ranksFor = (skills: Training[], subject: Subject): number =>
  ranksOf(skills.filter((each) => subjectKey(each) === subjectKey(subject)));

export const freeRanks = (role: RoleId, subject: Subject): number =>
  role === 'magic-user' ? ranksFor([FREE_LORE], subject) : 0;

export const barToTraining = (role: RoleId, { skill }: Subject): string | null =>
  SKILLS[skill].closedTo === role
    ? `A ${ROLES[role].name} cannot put ranks in ${SKILLS[skill].name}.`
    : null;

/** Adds ranks, or takes them away. The result is in the order of the list of skills. */
export function withRanks(skills: Training[], subject: Subject, more: number): Training[] {
  const known = skills.find((each) => subjectKey(each) === subjectKey(subject));
  const { skill, topic } = known ?? subject;
  const changed = {
    skill,
    ...(topic !== undefined && { topic }),
    ranks: (known?.ranks ?? 0) + more,
  };
  return (known ? skills.map((each) => (each === known ? changed : each)) : [...skills, changed])
    .filter(({ ranks }) => ranks > 0)
    .sort((a, b) => SKILL_IDS.indexOf(a.skill) - SKILL_IDS.indexOf(b.skill));
}
