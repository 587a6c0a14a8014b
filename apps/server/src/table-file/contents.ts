import { readEvents, type TableState, withoutKeys } from '@dodeca/engine';
import type { Store } from '@dodeca/store';
import { isDeletedTrack } from '../music/track-files.ts';
import { readLog } from '../tables/log.ts';
import { type Contents, KIND, VERSION } from './format.ts';

/** A stored table as it stands at `head`, with no key or link that opens it. */
export async function contentsOf(
  store: Store,
  id: string,
  { state, head }: { state: TableState; head: number },
): Promise<Contents> {
  const { name, rules } = state.room;
  const names = (await store.fileNames(id)).filter((file) => !isDeletedTrack(state.room, file));
  return {
    manifest: { kind: KIND, version: VERSION, name, rules, commits: head, files: names.length },
    async *log() {
      for await (const commit of readLog(store, id, 0, head)) {
        const { sender, commandId, at, format, rulesFormat, filed } = commit;
        const feed = filed.map(({ channel, entry }) => ({ channel, entry }));
        yield {
          sender,
          commandId,
          at,
          format,
          rulesFormat,
          events: readEvents(commit.events).map(withoutKeys),
          feed,
        };
      }
    },
    uploads: names.map((file) => ({
      name: file,
      async read() {
        const bytes = await store.file(id, file);
        if (!bytes) throw new Error('The table was deleted meanwhile.');
        return bytes;
      },
    })),
  };
}
