import type { Advance } from './stored-log.ts';

/** The last of some commits that are shown as one, with the entries of them all. */
export type Run<Commit = Advance> = Commit & { commits: Commit[] };

/** Commits are shown together, but for one with a whisper: a seat gets that ahead of its audience's entries. */
export function together<Commit extends Pick<Advance, 'filed'>>(advances: Commit[]): Run<Commit>[] {
  const runs: Run<Commit>[] = [];
  for (const advance of advances) {
    const hasAside = advance.filed.some(({ channel }) => /^(?:seat|private|gallery)/.test(channel));
    const { filed = [], commits = [] } = (hasAside ? undefined : runs.pop()) ?? {};
    commits.push(advance);
    runs.push({ ...advance, filed: [...filed, ...advance.filed], commits });
  }
  return runs;
}
