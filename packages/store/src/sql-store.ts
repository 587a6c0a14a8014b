import { appendQueue } from './append-queue.ts';
import { pack, saveSnapshot, saveSummaries, snapshot, summariesAfter } from './caches.ts';
import { commitsAfter, hasCommand, headAt, heads, lastSentBy } from './commits.ts';
import type { Connection } from './connection.ts';
import { feedBetween, feedPage, positionOf } from './feed.ts';
import { deleteFiles, file, fileBytes, fileNames, files, saveFiles } from './files.ts';
import { rewriter } from './rewrite.ts';
import type { Database } from './schema.ts';
import { saveSetting, setting, settleSetting } from './settings.ts';
import { Staging } from './staging.ts';
import type { Store } from './store.ts';
import { playedAt, tableIds } from './tables.ts';
import { Writer } from './writer.ts';

type Query<Args extends unknown[], Result> = (db: Database, ...args: Args) => Promise<Result>;

export function sqlStore(connection: Connection): Store {
  const writer = new Writer(connection);
  const append = appendQueue(connection.db, writer);
  const staging = new Staging(connection, writer);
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

  const read =
    <Args extends unknown[], Result>(query: Query<Args, Result>) =>
    (...args: Args): Promise<Result> =>
      whileOpen(() => query(connection.db, ...args));
  const write =
    <Args extends unknown[], Result>(query: Query<Args, Result>) =>
    (...args: Args): Promise<Result> =>
      whileOpen(() => writer.write((db) => query(db, ...args)));

  return {
    commitsAfter: read(commitsAfter),
    headAt: read(headAt),
    heads: read(heads),
    hasCommand: read(hasCommand),
    lastSentBy: read(lastSentBy),
    tableIds: read(tableIds),
    playedAt: read(playedAt),
    feedPage: read(feedPage),
    feedBetween: read(feedBetween),
    positionOf: read(positionOf),
    snapshot: read(snapshot),
    summariesAfter: read(summariesAfter),
    file: read(file),
    files: read(files),
    fileNames: read(fileNames),
    fileBytes: read(fileBytes),
    setting: read(setting),

    saveSnapshot: (table, { state, ...rest }) =>
      pack(state).then((packed) => write(saveSnapshot)(table, { ...rest, state: packed })),
    saveSummaries: (table, summaries) =>
      pack(summaries.list).then((body) => write(saveSummaries)(table, summaries, body)),
    rewriteLog: (...args) => whileOpen(() => rewriter(connection, writer)(...args)),
    saveFiles: write(saveFiles),
    deleteFile: write((db, table: string, name: string) => deleteFiles(db, table, [name])),
    saveSetting: write(saveSetting),
    settleSetting: (name, value) =>
      read(setting)(name).then((kept) => kept ?? write(settleSetting)(name, value)),
    append: (...args) => whileOpen(() => append(...args)),
    deleteTable: (table) => whileOpen(() => staging.deleteTable(table)),
    stageTable: (...args) => whileOpen(() => staging.table(...args)),
    stageUpload: (...args) => whileOpen(() => staging.upload(...args)),
    stageFiles: (...args) => whileOpen(() => staging.files(...args)),
    clearLeftovers: () => whileOpen(() => staging.clearLeftovers()),
    writeBack: () => whileOpen(async () => connection.writeBack?.()),
    canWrite: () => whileOpen(() => writer.canWrite()),
    close: () => (closing ??= Promise.allSettled(underWay).then(() => connection.close())),
  };
}
