export interface Skill {
  name: string;
  /** Without one, anyone may try. */
  needs?: 'thief' | 'dwarf';
  text: string;
}

const skills = {
  climb: {
    name: 'Climb',
    text: 'The total is your speed, in feet a round. If every die shows 1, you fall.',
  },
  'find-traps': {
    name: 'Find Traps and Secrets',
    text: 'Search for a trap, a hidden door or a cache.',
  },
  hide: { name: 'Hide', text: 'Stay out of sight.' },
  surprise: { name: 'Surprise', text: 'Get the drop on someone.' },
  notice: { name: 'Notice', text: 'Spot whoever is hiding or creeping up.' },
  'trick-move': {
    name: 'Trick Move',
    text: 'Leap between ships, run the rooftops, land a grappling hook.',
  },
  'pick-locks': { name: 'Pick Locks', needs: 'thief', text: 'Open a lock without its key.' },
  'pick-pockets': { name: 'Pick Pockets', needs: 'thief', text: 'Take something unfelt.' },
  'remove-traps': {
    name: 'Remove Traps',
    needs: 'thief',
    text: 'Make a trap that you have found harmless.',
  },
  'read-languages': {
    name: 'Read Languages',
    needs: 'thief',
    text: 'Puzzle out a script that you never learnt.',
  },
  depth: {
    name: 'Depth and Slope',
    needs: 'dwarf',
    text: 'Tell how deep you are, and whether the way rises or falls.',
  },
  'stone-doors': {
    name: 'Open Stone Doors',
    needs: 'dwarf',
    text: 'Find the trick of a door of stone.',
  },
  'stone-traps': {
    name: 'Bypass Stone Traps',
    needs: 'dwarf',
    text: 'Get past a trap that is built of stone.',
  },
} satisfies Record<string, Skill>;

export type SkillId = keyof typeof skills;

export const SKILLS: Record<SkillId, Skill> = skills;

export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

/** Ours. */
export const SUGGESTED_TNS = [
  { tn: 3, name: 'Easy' },
  { tn: 5, name: 'Fair' },
  { tn: 8, name: 'Hard' },
  { tn: 12, name: 'Expert' },
  { tn: 18, name: 'Master' },
  { tn: 25, name: 'Legend' },
] as const;
