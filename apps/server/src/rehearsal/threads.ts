import type { Tally } from '@dodeca/engine';
import { HttpProblem, STOPPING } from '../http/problems.ts';
import { startThread } from '../threads/start-thread.ts';
import type { Job } from './job.ts';

export interface Bounds {
  runs: number;
  budgetMs: number;
  /** When a thread is stopped, even in the middle of a run. */
  patienceMs: number;
  atOnce: number;
  creatures: number;
}

const USUAL_BOUNDS: Bounds = {
  runs: 500,
  budgetMs: 15_000,
  patienceMs: 40_000,
  atOnce: 2,
  creatures: 60,
};

const BUSY = new HttpProblem(429, 'Other tables are rehearsing just now. Try again in a moment.');
const REPLACED = new HttpProblem(409, 'A newer rehearsal of this table has taken its place.');
const CLOSING = new HttpProblem(503, STOPPING);
const TOO_LONG = new HttpProblem(503, 'This fight takes too long to play. Try fewer creatures.');

/** The threads that rehearse, at most one for each table. */
export class Threads {
  readonly bounds: Bounds;
  readonly #running = new Map<string, (why: Error) => void>();

  constructor(bounds: Partial<Bounds> = {}) {
    this.bounds = { ...USUAL_BOUNDS, ...bounds };
  }

  rehearse(table: string, job: Omit<Job, 'runs' | 'budgetMs'>): Promise<Tally> {
    const { runs, budgetMs, patienceMs, atOnce } = this.bounds;
    this.#running.get(table)?.(REPLACED);
    if (this.#running.size >= atOnce) return Promise.reject(BUSY);

    const worker = startThread('rehearsal', { ...job, runs, budgetMs } satisfies Job, 256);
    return new Promise((resolve, reject) => {
      const end = (result: Tally | Error): void => {
        clearTimeout(timer);
        if (this.#running.get(table) === end) this.#running.delete(table);
        void worker.terminate();
        if (result instanceof Error) reject(result);
        else resolve(result);
      };
      const timer = setTimeout(end, patienceMs, TOO_LONG);
      this.#running.set(table, end);
      worker.on('message', end).on('error', end);
    });
  }

  close(): void {
    for (const end of this.#running.values()) end(CLOSING);
  }
}
