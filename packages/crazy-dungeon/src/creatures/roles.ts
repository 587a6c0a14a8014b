import type { Range } from '../combat/phases.ts';

export interface Role {
  name: string;
  /** At Rank 1. */
  hp: number;
  /** The sides of the die that each new Rank rolls for HP. */
  hpDie: number;
  gold: number;
  /** To spread at the start, with one more for each point of Mind. */
  skillRanks: number;
  /** The attacks that it rolls one more die for. */
  extraDie: Range | null;
}

export const ROLES = {
  fighter: { name: 'Fighter', hp: 20, hpDie: 8, gold: 50, skillRanks: 2, extraDie: 'melee' },
  thief: { name: 'Thief', hp: 16, hpDie: 6, gold: 45, skillRanks: 3, extraDie: null },
  'magic-user': { name: 'Magic-User', hp: 12, hpDie: 6, gold: 35, skillRanks: 3, extraDie: null },
  hunter: { name: 'Hunter', hp: 20, hpDie: 8, gold: 45, skillRanks: 2, extraDie: 'missile' },
} as const satisfies Record<string, Role>;

export type RoleId = keyof typeof ROLES;
export const ROLE_IDS = Object.keys(ROLES) as RoleId[];
