import { classesOf, TOP_LEVEL, type ClassId, type Levels } from '../creatures/classes.ts';
import type { Hero } from '../creatures/sheet.ts';

export const MOST_XP = 9_999_999;

const SECOND_LEVEL = 2000;
const LAST_DOUBLING = 8;
const EACH_LATER_LEVEL = 120_000;

/** The XP that a class must have for a level. */
export function xpFor(level: number): number {
  if (level <= 1) return 0;
  const doubled = SECOND_LEVEL * 2 ** (Math.min(level, LAST_DOUBLING) - 2);
  return doubled + Math.max(0, level - LAST_DOUBLING) * EACH_LATER_LEVEL;
}

export const monsterXp = (hd: number): number => 10 * hd ** 2;

/** The classes whose XP has reached their next level. */
export const classesDue = ({ levels, xp }: Pick<Hero, 'levels' | 'xp'>): ClassId[] =>
  classesOf(levels).filter((id) => {
    const next = (levels[id] ?? 0) + 1;
    return next <= TOP_LEVEL && (xp[id] ?? 0) >= xpFor(next);
  });

/** A slain monster or looted gold. */
export interface Spoil {
  what: string;
  xp: number;
}

/** A hero's share is split evenly among the hero's classes. */
export function withXp({ levels, xp }: Pick<Hero, 'levels' | 'xp'>, share: number): Levels {
  const classes = classesOf(levels);
  const each = Math.floor(share / classes.length);
  return Object.fromEntries(classes.map((id) => [id, Math.min(MOST_XP, (xp[id] ?? 0) + each)]));
}
