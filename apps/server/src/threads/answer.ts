// A thread that is given one job, and answers with its result or with the words of a refusal.
import { once } from 'node:events';
import { parentPort, type Worker } from 'node:worker_threads';

type Refusal = new (message: string) => Error;

/** Ends the thread. An `AbortError` means that the signal came first. */
export async function answerOf<Result extends object>(
  worker: Worker,
  Refusal: Refusal,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    const [result] = (await once(worker, 'message', { signal })) as [Result | string];
    if (typeof result === 'string') throw new Refusal(result);
    return result;
  } finally {
    await worker.terminate();
  }
}

/** The thread's own half. */
export async function answerWith(
  work: () => object | Promise<object>,
  Refusal: Refusal,
): Promise<void> {
  try {
    parentPort?.postMessage(await work());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort?.postMessage(error.message);
  }
}
