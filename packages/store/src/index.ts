export { databaseFileIn, type StoreLocation } from './location.ts';
export { openStore } from './open.ts';
export { DamagedCommit, InDoubt } from './store.ts';
export { backUp, restore } from './backup.ts';
export { postgresPool } from './postgres.ts';
export type { Commit, FeedQuery, FeedRow, FiledRow, NewCommit, Snapshot, Store } from './store.ts';
export { isOutage } from './causes.ts';
