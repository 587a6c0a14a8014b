import { BadMap } from '@dodeca/maps';
import { answerOf } from '../threads/answer.ts';
import { startThread } from '../threads/start-thread.ts';
import type { Unpacked, Unpacking } from './unpack.ts';

const PATIENCE_MS = 60_000;

/** Unpacks on a thread of its own, so that play goes on meanwhile. */
export function unpackAside(job: Unpacking): Promise<Unpacked> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return answerOf<Unpacked>(startThread('maps', job, 1024), BadMap, signal).catch(
    (error: unknown) => {
      throw signal.aborted ? new BadMap('The map is too intricate to read in a minute.') : error;
    },
  );
}
