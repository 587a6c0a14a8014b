import { signed } from '@dodeca/adventuring/public';
import { FAVORED_DAMAGE, SECOND_SHOT_PENALTY, TRIPLE_PENALTY } from '../rule-numbers.ts';
import type { Talent } from './moves.ts';

export const POWERS = {
  'double-shot': {
    name: 'Double Shot',
    art: 'double-shot',
    text: `If a shot from a bow or sling hits, shoot again at ${signed(SECOND_SHOT_PENALTY)}, at any target. Both pieces of ammunition are spent either way.`,
  },
  triple: {
    name: 'Triple',
    art: 'striking-arrows',
    text: `Loose three arrows or lead bullets as one attack at ${signed(TRIPLE_PENALTY)}, and roll the damage of each.`,
  },
  'favored-enemy': {
    name: 'Favored Enemy',
    art: 'human-target',
    text: `Each of your hits does ${FAVORED_DAMAGE} more damage to one type of monster, chosen now.`,
  },
} as const satisfies Record<string, Talent>;

export type PowerId = keyof typeof POWERS;
export const POWER_IDS = Object.keys(POWERS) as PowerId[];
