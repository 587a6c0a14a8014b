import { type Decision, formatsOf } from '@dodeca/engine';
import { type Commit, DamagedCommit, type NewCommit, type Store } from '@dodeca/store';
import { textFiles } from '../journal/text-files.ts';
import { ruleSetNamed } from '../rule-sets.ts';
import { pacer } from '../threads/pace.ts';
import { entriesOf, type Filed, filedOf, rowsOf } from './feed.ts';
import type { Services } from './services.ts';

/** A table whose log cannot be read. Nothing is written to it, and other tables play on. */
export class DamagedTable extends Error {
  constructor(cause: unknown) {
    const why = cause instanceof Error ? cause.message : String(cause);
    super(`This table cannot be opened, and has been left as it is: ${why}`, { cause });
  }
}

/** A seat's command, or, when null, something that the server did. */
export type Origin = { seat: string; commandId: string } | null;

export function commitOf(
  decision: Decision,
  origin: Origin,
  { env, ruleSets }: Pick<Services, 'env' | 'ruleSets'>,
): NewCommit {
  return {
    sender: origin?.seat ?? 'server',
    commandId: origin?.commandId ?? env.id(),
    at: env.now(),
    ...formatsOf(ruleSetNamed(ruleSets, decision.state.room.rules)),
    events: decision.events,
    feed: rowsOf(entriesOf(decision)),
    files: textFiles(decision.texts),
  };
}

export function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new DamagedTable(error);
  }
}

export const commitsOf = (
  store: Store,
  ...range: Parameters<Store['commitsAfter']>
): Promise<Commit[]> =>
  store.commitsAfter(...range).catch((error: unknown) => {
    throw error instanceof DamagedCommit ? new DamagedTable(error) : error;
  });

export interface FiledCommit extends Commit {
  position: number;
  filed: Filed[];
}

/** Few enough that reading them holds up no other table. */
const AT_ONCE = 25;

/** The commits after `head`, up to and with `upTo`, each with its feed unless that is not wanted. */
export async function* readLog(
  store: Store,
  table: string,
  head: number,
  upTo: number,
  { feed = true } = {},
): AsyncGenerator<FiledCommit> {
  const pace = pacer();
  for (let done = head; done < upTo; done += AT_ONCE) {
    const count = Math.min(AT_ONCE, upTo - done);
    const commits = await commitsOf(store, table, done, count);
    if (commits.length < count) throw new Error(`The log of table ${table} ends early.`);
    const filed = feed ? filedOf(await store.feedBetween(table, done, done + count)) : [];
    for (const [index, commit] of commits.entries()) {
      const position = done + index + 1;
      yield { ...commit, position, filed: filed.filter((each) => each.position === position) };
      if (position < upTo) await pace();
    }
  }
}
