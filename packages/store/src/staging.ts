// A table or a picture is too large for one transaction, which would hold up all play. So it is
// marked as staged while it is stored piece by piece, under a lock that ends with its process. A
// mark whose lock is free shows what a failure has left.

import { basename } from 'node:path/posix';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { heads, idsAfter, mentions } from './commits.ts';
import type { Connection } from './connection.ts';
import { deleteFiles, deleteUpload, fileNames } from './files.ts';
import type { Database } from './schema.ts';
import { deleteSetting, saveSetting, setting, settingsStarting } from './settings.ts';
import { Taken } from './store.ts';
import { deleteLog, remnants, STAGED, STAGED_TABLE } from './tables.ts';
import type { Writer } from './writer.ts';

/** Followed by a table's id, a slash and the upload's name. */
const STAGED_UPLOAD = `${STAGED}upload:`;
/** Followed by a table's id. Its value is a `Batch`. */
const STAGED_FILES = `${STAGED}files:`;
const FILES_DELETED_AT_ONCE = 32;

const now = (): string => new Date().toISOString();

/** Files that a table did not have at that head. */
interface Batch {
  head: number;
  names: string[];
}

export class Staging {
  readonly #connection: Connection;
  readonly #writer: Writer;

  constructor(connection: Connection, writer: Writer) {
    this.#connection = connection;
    this.#writer = writer;
  }

  table<Result>(table: string, fill: () => Promise<Result>): Promise<Result> {
    const mark = STAGED_TABLE + table;
    const work = async (): Promise<Result> => {
      const result = await fill();
      await this.#writer.write(async (db) => {
        await deleteSetting(db, mark);
        // Its lock can be lost with a connection, and another node has then cleared it away.
        if (!(await heads(db, [table])).get(table)) throw new Error('The table was cleared away.');
      });
      return result;
    };
    return this.#stage(mark, work, async () => {
      // A mark on a table that is there would have it cleared away.
      if (await this.#headOf(table)) throw new Taken('The same thing is stored already.');
      return now();
    });
  }

  upload<Result>(table: string, name: string, work: () => Promise<Result>): Promise<Result> {
    const mark = `${STAGED_UPLOAD}${table}/${name}`;
    return this.#stage(mark, () => this.#unmarkedAfter(mark, work()));
  }

  files<Result>(
    table: string,
    names: string[],
    work: (lacking: Set<string>) => Promise<Result>,
  ): Promise<Result> {
    const [mark, lacking] = [STAGED_FILES + table, new Set(names)];
    return this.#stage(
      mark,
      () => this.#unmarkedAfter(mark, work(lacking)),
      async () => {
        await this.#clear(mark);
        const head = await this.#headOf(table);
        for (const name of await fileNames(this.#connection.db, table)) lacking.delete(name);
        return JSON.stringify({ head, names: [...lacking] } satisfies Batch);
      },
    );
  }

  async deleteTable(table: string): Promise<void> {
    await this.#writer.write((db) => deleteLog(db, table));
    // The table is gone, so this must not fail it. Files that stay are cleared later.
    await this.#deleteFiles(table).catch(() => undefined);
  }

  async clearLeftovers(): Promise<void> {
    const { db } = this.#connection;
    for (const mark of await settingsStarting(db, STAGED)) {
      const unlock = await this.#connection.lock(mark);
      if (unlock) await this.#clear(mark).finally(unlock);
    }
    for (const table of await remnants(db)) await this.deleteTable(table);
  }

  async #headOf(table: string): Promise<number> {
    return (await heads(this.#connection.db, [table])).get(table) ?? 0;
  }

  async #unmarkedAfter<Result>(mark: string, work: Promise<Result>): Promise<Result> {
    const result = await work;
    // The command is stored, so this must not fail it. A mark that stays is cleared later.
    await this.#writer.write((db) => deleteSetting(db, mark)).catch(() => undefined);
    return result;
  }

  /** `valueOf` gives what the mark says, once its lock is held. */
  async #stage<Result>(
    mark: string,
    work: () => Promise<Result>,
    valueOf = () => Promise.resolve(now()),
  ): Promise<Result> {
    const unlock = await this.#connection.lock(mark);
    if (!unlock) throw new Taken('The same thing is being stored already.');
    try {
      const value = await valueOf();
      await this.#writer.write((db) => saveSetting(db, mark, value));
      return await work();
    } catch (error) {
      // While the database fails, a commit that is in doubt may yet arrive.
      if (!this.#writer.failing) await this.#clear(mark).catch(() => undefined);
      throw error;
    } finally {
      await unlock();
    }
  }

  async #clear(mark: string): Promise<void> {
    // Its work may have been finished since the marks were listed.
    const value = await setting(this.#connection.db, mark);
    if (value === null) return;
    const [table = '', name = ''] = mark.slice(mark.indexOf(':') + 1).split(/\/(.*)/);
    if (mark.startsWith(STAGED_FILES)) {
      await this.#deleteUnmentioned(table, JSON.parse(value) as Batch);
      await this.#writer.write((db) => deleteSetting(db, mark));
      return;
    }
    if (mark.startsWith(STAGED_UPLOAD)) {
      const used = await mentions(this.#connection.db, table, basename(name));
      await this.#writer.write(async (db) => {
        if (!used) await deleteUpload(db, table, name);
        await deleteSetting(db, mark);
      });
      return;
    }
    const cleared = await this.#writer.write(async (db) => {
      const staged = await deleteSetting(db, mark);
      if (staged) await deleteLog(db, table);
      return staged;
    });
    if (cleared) await this.#deleteFiles(table);
  }

  /** Play goes on meanwhile, and someone may write a text that is among them. */
  async #deleteUnmentioned(table: string, { head, names }: Batch): Promise<void> {
    const mentioned = new Set<string>();
    const readOn = async (db: Database): Promise<boolean> => {
      const { ids, commits } = await idsAfter(db, table, head);
      for (const id of ids) mentioned.add(id);
      head += commits;
      return commits > 0;
    };
    while (await readOn(this.#connection.db)) await nextTurn();
    while (names.length > 0) {
      const some = names.splice(0, FILES_DELETED_AT_ONCE);
      await this.#writer.write(async (db) => {
        while (await readOn(db));
        const unused = some.filter((name) => !mentioned.has(basename(name)));
        if (unused.length > 0) await deleteFiles(db, table, unused);
      });
      await nextTurn();
    }
  }

  async #deleteFiles(table: string): Promise<void> {
    const names = await fileNames(this.#connection.db, table);
    while (names.length > 0) {
      const some = names.splice(0, FILES_DELETED_AT_ONCE);
      await this.#writer.write((db) => deleteFiles(db, table, some));
      await nextTurn();
    }
  }
}
