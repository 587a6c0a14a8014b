import { CRITICAL_DAMAGE, DIVINE_ROLL, KNOCKBACK } from '../rule-numbers.ts';

export interface Talent {
  name: string;
  art: string;
  text: string;
}

export const MOVES = {
  'critical-hit': {
    name: 'Critical Hit',
    art: 'targeting',
    text: `When your best die shows 12, a hit does ${CRITICAL_DAMAGE} more damage, plus half your Rank.`,
  },
  'divine-intervention': {
    name: 'Divine Intervention',
    art: 'angel-wings',
    text: `You are a War-Priest. When your best die shows 1, it counts as ${DIVINE_ROLL} plus half your Rank.`,
  },
  knockback: {
    name: 'Knockback',
    art: 'punch-blast',
    text: `A foe that you hit with a roll of ${KNOCKBACK.leastRoll} or more makes no melee attack this round or the next. From Rank ${KNOCKBACK.farFromRank} that stops Missile/Close too.`,
  },
} as const satisfies Record<string, Talent>;

export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = Object.keys(MOVES) as MoveId[];
