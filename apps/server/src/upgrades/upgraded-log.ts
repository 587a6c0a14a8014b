import type { Typed, Upgrade } from '@dodeca/engine';

/** A table's commits, which can be gone through more than once. */
export type Log<Commit> = () => AsyncIterable<Commit>;

/** The log as these upgrades leave it. Only its events change. */
export async function upgradedLog<Commit extends { events: unknown[] }>(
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
    for await (const commit of log())
      yield { ...commit, events: upgraded(commit.events as Typed[]) };
  }, later);
}
