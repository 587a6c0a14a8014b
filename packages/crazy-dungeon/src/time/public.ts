export { clockFace, DAY, HOUR, LONGEST_SPAN, MINUTE, REST, spanText } from './clock.ts';
export { hpAfterRest } from './rest.ts';
export type { Timer } from './timers.ts';
