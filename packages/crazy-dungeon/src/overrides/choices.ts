// What the GM chooses from when adding a modifier or a condition.
import { HOUR, MINUTE, ROUND } from '../time/clock.ts';

export const MODIFIER_TARGETS = {
  rolls: 'all rolls',
  attack: 'attack',
  defence: 'defence',
  damage: 'damage',
} as const;

export const MODIFIER_SPANS = {
  roll: 'for one roll',
  round: 'for this round',
  removed: 'until removed',
} as const;

export const CONDITIONS = {
  poisoned: 'Poisoned',
  unaware: 'Unaware',
  'knocked-back': 'Knocked back',
  other: 'Something else',
} as const;

/** In seconds. */
export const TIME_UNITS = {
  rounds: ROUND,
  minutes: MINUTE,
  hours: HOUR,
} as const;

export const EFFECT_NAME_LENGTH = 30;
