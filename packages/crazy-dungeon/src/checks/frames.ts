import type { CreatureId, Modifier } from '@dodeca/protocol';
import type { RolledPool } from '../rolls/pool.ts';
import type { Check } from './check.ts';

export interface Terms {
  check: Check;
  tn?: number;
  /** Only the GM learns the TN, and who beat it. */
  secret?: boolean;
  modifier?: Modifier;
}

export interface Attempt {
  creature: CreatureId;
  pool: RolledPool;
}

/** One creature against one or more, each of which is a contest of its own. */
export interface Opposition {
  creature: CreatureId;
  check: Check;
  /** The first creature's alone. */
  modifier?: Modifier;
  rivals: CreatureId[];
  against: Check;
}

export interface RequestFrame {
  type: 'roll-request';
  terms: Terms;
  asked: CreatureId[];
  attempts: Attempt[];
}

export interface OpposedTieFrame {
  type: 'opposed-tie';
  /** With only the rivals that tied. */
  opposition: Opposition;
  total: number;
}

export type CheckFrame = RequestFrame | OpposedTieFrame;
