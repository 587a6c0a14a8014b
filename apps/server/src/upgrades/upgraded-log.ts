import type { Typed, Upgrade } from '@dodeca/engine';
import type { NewCommit } from '@dodeca/store';
import { textFiles } from '../journal/text-files.ts';

/** A table's commits, which can be gone through more than once. */
export type Log<Commit> = () => AsyncIterable<Commit>;

/** The log as these upgrades leave it. Only its events change, and the texts that go with them. */
export async function upgradedLog<Commit extends Pick<NewCommit, 'events' | 'at' | 'files'>>(
  log: Log<Commit>,
  [upgrade, ...later]: Upgrade[],
): Promise<Log<Commit>> {
  if (!upgrade) return log;
  for (const survey of upgrade.surveys) {
    let position = 0;
    for await (const { events } of log()) survey(events as Typed[], ++position);
  }
  return upgradedLog(async function* (): AsyncGenerator<Commit> {
    const upgraded = upgrade.begin();
    for await (const commit of log()) {
      const [{ at, files = [] }, texts] = [commit, new Map<string, string>()];
      const events = upgraded(commit.events as Typed[], { at, texts });
      yield { ...commit, events, files: [...files, ...textFiles(texts)] };
    }
  }, later);
}
