export { backUp, restore } from './backup.ts';
export { causeOf, isOutage } from './causes.ts';
export { backupsFolderOf, databaseFileIn, type Role, type StoreLocation } from './location.ts';
export { openStore } from './open.ts';
export { postgresPool } from './postgres/pool.ts';
export { clearScratchFolders, inScratchFolder, writeWhole } from './scratch.ts';
export { DamagedCommit, InDoubt, Taken } from './store.ts';
export type {
  Commit,
  FeedQuery,
  FeedRow,
  FiledRow,
  NewCommit,
  Rewritten,
  Snapshot,
  Store,
  StoredFile,
} from './store.ts';
