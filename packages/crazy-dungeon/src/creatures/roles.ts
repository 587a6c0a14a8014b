import type { Range } from '../combat/phases.ts';

export interface Role {
  name: string;
  /** At Rank 1. */
  hp: number;
  gold: number;
  /** The attacks that it rolls one more die for. */
  extraDie: Range | null;
}

export const ROLES = {
  fighter: { name: 'Fighter', hp: 20, gold: 50, extraDie: 'melee' },
  thief: { name: 'Thief', hp: 16, gold: 45, extraDie: null },
  'magic-user': { name: 'Magic-User', hp: 12, gold: 35, extraDie: null },
  hunter: { name: 'Hunter', hp: 20, gold: 45, extraDie: 'missile' },
} as const satisfies Record<string, Role>;

export type RoleId = keyof typeof ROLES;
