export interface Talent {
  name: string;
  art: string;
  text: string;
}

export const MOVES = {
  'critical-hit': {
    name: 'Critical Hit',
    art: 'targeting',
    text: 'When your best die shows 12, a hit does 1 more damage, plus half your Rank.',
  },
  'divine-intervention': {
    name: 'Divine Intervention',
    art: 'angel-wings',
    text: 'You are a War-Priest. When your best die shows 1, it counts as 13 plus half your Rank.',
  },
  knockback: {
    name: 'Knockback',
    art: 'punch-blast',
    text: 'A foe that you hit with a roll of 10 or more makes no melee attack this round or the next. From Rank 5 that stops Missile/Close too.',
  },
} as const satisfies Record<string, Talent>;

export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = Object.keys(MOVES) as MoveId[];
