import { type ClassId, TOP_LEVEL } from '../creatures/classes.ts';

export const POOL_NAMES = { hd: 'Hit Dice', sd: 'Skill Dice', md: 'Magic Dice' } as const;

export type PoolId = keyof typeof POOL_NAMES;

export const POOL_IDS = Object.keys(POOL_NAMES) as PoolId[];

/** The dice at each level, from the first. */
export type ClassTable = Record<PoolId, number[]>;
export type ClassTables = Record<ClassId, ClassTable>;

const byLevel = (dice: (level: number) => number): number[] =>
  Array.from({ length: TOP_LEVEL }, (_, index) => Math.ceil(dice(index + 1)));

// Each column is an array of its own, or editing a copy of one would change its twins.
const all = (): number[] => byLevel((level) => level);
const twoThirds = (): number[] => byLevel((level) => (2 * level) / 3);
const half = (): number[] => byLevel((level) => level / 2);
const quarter = (): number[] => byLevel((level) => level / 4);

/** Ours: no copy of the game has its tables. They fit the examples that its author gives. */
export const CLASS_TABLES: ClassTables = {
  fighter: { hd: all(), sd: quarter(), md: byLevel(() => 0) },
  thief: {
    hd: twoThirds(),
    sd: byLevel((level) => level + 1),
    md: byLevel((level) => (level >= 10 ? 1 : 0)),
  },
  cleric: { hd: twoThirds(), sd: quarter(), md: twoThirds() },
  'magic-user': { hd: half(), sd: quarter(), md: all() },
};
