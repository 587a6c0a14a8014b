export { POOL_DIE } from './pool-roll.ts';
export * from './pools.ts';
export { SAVE_TARGET } from './save-row.ts';
