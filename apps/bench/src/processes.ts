import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { openGames } from '@dodeca/server';
import type { Role, Store } from '@dodeca/store';
import { type Build, PRESENT } from './builds.ts';
import { PROBE_FLAGS, type ProbeRequest, type Usage } from './probe.ts';

/** A process of the benchmark's, on loopback. */
export interface ServerProcess {
  origin: string;
  hostKey: string;
  usage: (request?: ProbeRequest) => Promise<Usage>;
}

/** Lends something to `work`, and clears it away afterwards. */
export type Scope<Lent> = <Result>(work: (lent: Lent) => Promise<Result>) => Promise<Result>;

export function withAll<Lent, Result>(
  [first, ...rest]: Scope<Lent>[],
  work: (lent: Lent[]) => Promise<Result>,
): Promise<Result> {
  return first ? first((lent) => withAll(rest, (others) => work([lent, ...others]))) : work([]);
}

const ENVIRONMENT = {
  // A developer's own settings could point a server at a real database.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('DODECA_')),
  ),
  NODE_ENV: 'production',
  // The day's backup would fall into a run of seconds. A build that makes none ignores this.
  DODECA_KEEP_BACKUPS: '0',
};

/** The program prints a line of JSON when it is ready, with its `port` if it has one. */
export async function withProcess<Result>(
  args: string[],
  work: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const child = spawn(process.execPath, [...PROBE_FLAGS, ...profile, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: ENVIRONMENT,
  });
  const ended = once(child, 'exit');
  // Clients would wait for ever for it to come back.
  const died = ended.then((): never => {
    throw new Error(`${args.join(' ')} ended before its work was done.`);
  });
  async function start(): Promise<Result> {
    for await (const line of createInterface(child.stdout ?? process.stdin)) {
      const { port, hostLink = '' } = JSON.parse(line) as { port?: number; hostLink?: string };
      async function usage(request: ProbeRequest = {}): Promise<Usage> {
        child.send(request);
        return ((await once(child, 'message')) as [Usage])[0];
      }
      const hostKey = hostLink.split('#')[1] ?? '';
      return work({ origin: `http://127.0.0.1:${port ?? 0}`, hostKey, usage });
    }
    return died;
  }
  try {
    return await Promise.race([start(), died]);
  } finally {
    child.kill();
    await ended;
  }
}

/** Another process of this program. */
export const BENCH_PROGRAM = 'node_modules/.cache/bench/main.mjs';

let scratch: string | undefined;

/** An empty folder, which lasts no longer than this process. */
export function newFolder(): string {
  if (!scratch) {
    const made = (scratch = mkdtempSync(join(tmpdir(), 'dodeca-bench-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(scratch, 'data-'));
}

export async function withFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = newFolder();
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

const FLAGS = ['--json', '--host', '127.0.0.1', '--port', '0', '--log-level', 'warn'];

/** Runs a build's server, with all of its guards, on SQLite. */
export const withBuild = <Result>(
  { program }: Build,
  dataDir: string,
  work: (server: ServerProcess) => Promise<Result>,
  flags: string[] = [],
): Promise<Result> => withProcess([program, 'serve', ...FLAGS, '--data', dataDir, ...flags], work);

export async function fillStore(
  dataDir: string,
  fill: (store: Store) => Promise<unknown>,
  role: Role = 'server',
): Promise<void> {
  const store = await openGames({ dataDir }, role);
  await fill(store);
  await store.close();
}

/** Runs the present build on a database that `fill` has written. */
export const withServer = <Result>(
  fill: (store: Store) => Promise<void>,
  work: (server: ServerProcess) => Promise<Result>,
  flags: string[] = [],
): Promise<Result> =>
  withFolder(async (dataDir) => {
    await fillStore(dataDir, fill);
    return withBuild(PRESENT, dataDir, work, flags);
  });

/** One of the numbers that Dodeca gives Prometheus. */
export async function metricOf({ origin, hostKey }: ServerProcess, name: string): Promise<number> {
  const response = await fetch(`${origin}/metrics`, {
    headers: { authorization: `Bearer ${hostKey}` },
  });
  return Number(new RegExp(`^${name} (\\d+)`, 'm').exec(await response.text())?.[1]);
}
