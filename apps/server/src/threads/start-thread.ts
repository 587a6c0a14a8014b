import { Worker } from 'node:worker_threads';

const BUNDLED = import.meta.url.endsWith('.js');

/** Runs the `worker.ts` of one of the server's folders. */
export function startThread(
  folder: 'rehearsal' | 'maps' | 'markdown' | 'pictures' | 'table-file',
  workerData: unknown,
  megabytes: number,
): Worker {
  const entry = new URL(BUNDLED ? `${folder}-worker.js` : 'from-source.js', import.meta.url);
  return new Worker(entry, {
    workerData,
    argv: [folder],
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
}
