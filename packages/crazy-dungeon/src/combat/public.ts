export * from '../overrides/choices.ts';
export type { NumberId } from '../overrides/numbers.ts';
