export { openStore, type StoreLocation } from './open.ts';
export type { Commit, FeedRow, NewCommit, Snapshot, Store } from './store.ts';
