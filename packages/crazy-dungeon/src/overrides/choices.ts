// What the GM chooses from when adding a modifier or a condition.
import { HOUR, MINUTE } from '@dodeca/adventuring/public';
import { ROUND } from '../time/clock.ts';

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
  poisoned: { name: 'Poisoned', text: 'Antitoxin ends it. What the poison does is up to you.' },
  unaware: { name: 'Unaware', text: 'The next attack on it by a Thief is a sneak attack.' },
  'knocked-back': { name: 'Knocked back', text: 'It cannot attack in a Melee phase.' },
  other: { name: 'Something else', text: 'A reminder for the whole table. It changes no roll.' },
} as const;

/** In seconds. */
export const TIME_UNITS = {
  rounds: ROUND,
  minutes: MINUTE,
  hours: HOUR,
} as const;

export const EFFECT_NAME_LENGTH = 30;
