import type { Staging } from '@dodeca/engine';

/** What a worker thread is given. It answers with a `Tally`. */
export interface Job {
  rules: string;
  staging: Staging;
  seed: number;
  runs: number;
  /** After this long it starts no further run, and reports those that it has. */
  budgetMs: number;
}
