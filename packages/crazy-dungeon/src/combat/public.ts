export type { NumberId } from '../overrides/numbers.ts';
