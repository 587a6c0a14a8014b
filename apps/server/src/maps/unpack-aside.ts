import { BadMap } from '@dodeca/maps';
import { startThread } from '../threads/start-thread.ts';
import type { Unpacked, Unpacking } from './unpack.ts';

const PATIENCE_MS = 60_000;

/** Unpacks on a thread of its own, so that play goes on meanwhile. */
export function unpackAside(job: Unpacking): Promise<Unpacked> {
  const worker = startThread('maps', job, 1024);
  return new Promise<Unpacked>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new BadMap('The map is too intricate to read in a minute.')),
      PATIENCE_MS,
    );
    worker
      .on('message', (result: Unpacked | string) =>
        typeof result === 'string' ? reject(new BadMap(result)) : resolve(result),
      )
      .on('error', reject)
      .on('exit', () => clearTimeout(timer));
  }).finally(() => void worker.terminate());
}
