import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { openStore, type Store } from '@dodeca/store';

/** Runs the built server on loopback, as a process of its own, on a database that `fill` has written. */
export async function served<Result>(
  fill: (store: Store) => Promise<void>,
  work: (origin: string) => Promise<Result>,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), 'dodeca-bench-'));
  const store = await openStore({ dataDir });
  await fill(store);
  await store.close();

  const flags = ['--json', '--host', '127.0.0.1', '--port', '0', '--data', dataDir];
  const server = spawn(process.execPath, ['dist/dodeca.js', 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = (await once(createInterface(server.stdout), 'line')) as [string];
    return await work(`http://127.0.0.1:${(JSON.parse(line) as { port: number }).port}`);
  } finally {
    if (server.kill()) await once(server, 'exit');
    await rm(dataDir, { recursive: true });
  }
}
