export { spanText } from './clock.ts';
export { clockFace, DAY, HOUR, LONGEST_SPAN, MINUTE, REST } from '@dodeca/adventuring/public';
export { hpAfterRest } from './rest.ts';
export type { Timer } from './timers.ts';
