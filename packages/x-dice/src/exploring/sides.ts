import { sumOf } from '@dodeca/adventuring/public';
import type { Modifier } from '@dodeca/protocol';
import { skillPool, type Aptitudes, type SkillPool } from './check.ts';

// One roll a side: the worst of those who creep, against the best of those who watch.

export const SNEAKS = ['hide', 'surprise', 'pick-pockets'] as const;

export interface Sneaking {
  skill: (typeof SNEAKS)[number];
  /** Whether each side is trying. One that is not rolls a single die. */
  creeping: boolean;
  watching: boolean;
  wild: boolean;
  /** The sneakers'. */
  modifier?: Modifier;
}

export interface Champion<Member> {
  member: Member;
  pool: SkillPool;
}

type Apt = { aptitudes: Aptitudes };

const worth = ({ pool }: Champion<unknown>): number => pool.dice * 100 + sumOf(pool.modifiers);

export function worstSneaker<Member extends Apt>(
  side: Member[],
  { skill, creeping, wild, modifier }: Sneaking,
): Champion<Member> | undefined {
  const mixed = side.some(({ aptitudes }) => !aptitudes.halfling);
  return side
    .map((member) => ({
      member,
      pool: skillPool(member.aptitudes, { skill, idle: !creeping, wild }, { mixed, modifier }),
    }))
    .sort((a, b) => worth(a) - worth(b))[0];
}

export const bestWatcher = <Member extends Apt>(
  side: Member[],
  { watching }: Sneaking,
): Champion<Member> | undefined =>
  side
    .map((member) => ({
      member,
      pool: skillPool(member.aptitudes, { skill: 'notice', idle: !watching }),
    }))
    .sort((a, b) => worth(b) - worth(a))[0];
