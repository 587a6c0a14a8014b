import { appendQueue } from './append-queue.ts';
import { commitsAfter, hasCommand, headAt, heads, logBytes } from './commits.ts';
import { feedBetween, feedPage, positionOf } from './feed.ts';
import { deleteFile, file, fileBytes, fileNames, saveFiles } from './files.ts';
import type { Database } from './schema.ts';
import { saveSetting, setting, settleSetting } from './settings.ts';
import { saveSnapshot, snapshot } from './snapshots.ts';
import type { Store } from './store.ts';
import { deleteTable, tableIds } from './tables.ts';

export function sqlStore(db: Database): Store {
  const append = appendQueue(db);
  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function whileOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    if (closing) throw new Error('The store is closed.');
    const work = start();
    underWay.add(work);
    try {
      return await work;
    } finally {
      underWay.delete(work);
    }
  }

  return {
    append: (...args) => whileOpen(() => append(...args)),
    commitsAfter: (...args) => whileOpen(() => commitsAfter(db, ...args)),
    headAt: (...args) => whileOpen(() => headAt(db, ...args)),
    deleteTable: (...args) => whileOpen(() => deleteTable(db, ...args)),
    feedBetween: (...args) => whileOpen(() => feedBetween(db, ...args)),
    positionOf: (...args) => whileOpen(() => positionOf(db, ...args)),
    fileNames: (...args) => whileOpen(() => fileNames(db, ...args)),
    tableIds: () => whileOpen(() => tableIds(db)),
    heads: (...args) => whileOpen(() => heads(db, ...args)),
    logBytes: (...args) => whileOpen(() => logBytes(db, ...args)),
    fileBytes: (...args) => whileOpen(() => fileBytes(db, ...args)),
    deleteFile: (...args) => whileOpen(() => deleteFile(db, ...args)),
    settleSetting: (...args) => whileOpen(() => settleSetting(db, ...args)),
    hasCommand: (...args) => whileOpen(() => hasCommand(db, ...args)),
    feedPage: (...args) => whileOpen(() => feedPage(db, ...args)),
    snapshot: (...args) => whileOpen(() => snapshot(db, ...args)),
    saveSnapshot: (...args) => whileOpen(() => saveSnapshot(db, ...args)),
    file: (...args) => whileOpen(() => file(db, ...args)),
    saveFiles: (...args) => whileOpen(() => saveFiles(db, ...args)),
    setting: (...args) => whileOpen(() => setting(db, ...args)),
    saveSetting: (...args) => whileOpen(() => saveSetting(db, ...args)),
    close: () => (closing ??= Promise.allSettled(underWay).then(() => db.destroy())),
  };
}
