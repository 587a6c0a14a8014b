export { databaseFileIn, openStore, type StoreLocation } from './open.ts';
export type { Commit, FeedQuery, FeedRow, FiledRow, NewCommit, Snapshot, Store } from './store.ts';
