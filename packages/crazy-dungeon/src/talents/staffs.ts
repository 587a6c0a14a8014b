import { CONTROL_MINUTES, WARLOCK } from '../rule-numbers.ts';
import type { Talent } from './moves.ts';

export const STAFFS = {
  necromancer: {
    name: 'Necromancer’s Staff',
    art: 'skull-staff',
    text: `Win a contest of Spirit to command one Undead with no Mind and no Spirit for ${CONTROL_MINUTES} minutes.`,
  },
  druid: {
    name: 'Druid’s Staff',
    art: 'oak-leaf',
    text: `Win a contest of Spirit to command one Animal for ${CONTROL_MINUTES} minutes.`,
  },
  warlock: {
    name: 'Warlock’s Staff',
    art: 'warlock-eye',
    text: `After a hit, spend a cast for 1d${WARLOCK.sides} more damage, and another die for every ${WARLOCK.ranksPerDie} Ranks. A blow with the staff itself rolls d${WARLOCK.staffSides}s.`,
  },
} as const satisfies Record<string, Talent>;

export type StaffId = keyof typeof STAFFS;
export const STAFF_IDS = Object.keys(STAFFS) as StaffId[];
