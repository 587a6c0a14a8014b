import type { Insertable } from 'kysely';
import type { Schema } from './schema.ts';
import type { NewCommit } from './store.ts';

export type Outcome = 'stored' | 'behind';

/** An append that waits for its turn, already in rows, with the way back to its caller. */
export interface Append {
  table: string;
  head: number;
  commits: Insertable<Schema['commits']>[];
  feed: Insertable<Schema['feed']>[];
  resolve: (outcome: Outcome) => void;
  reject: (error: unknown) => void;
}

export function toRows(
  table: string,
  head: number,
  commits: NewCommit[],
): Pick<Append, 'commits' | 'feed'> {
  return {
    commits: commits.map(({ sender, commandId, at, format, events }, index) => ({
      table_id: table,
      position: head + index + 1,
      sender,
      command_id: commandId,
      at,
      format,
      events: JSON.stringify(events),
    })),
    feed: commits.flatMap(({ feed }, index) =>
      feed.map(({ audience, id, body, words }, ordinal) => ({
        table_id: table,
        position: head + index + 1,
        ordinal,
        audience,
        id,
        body: JSON.stringify(body ?? null),
        words,
      })),
    ),
  };
}
