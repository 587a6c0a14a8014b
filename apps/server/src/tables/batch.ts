import type { Decision, TableState } from '@dodeca/engine';
import type { Answer, Refused } from '@dodeca/protocol';
import type { NewCommit } from '@dodeca/store';
import { NotAtHand, type StoredTexts } from '../journal/stored-texts.ts';
import { FAULT, OK } from './answers.ts';
import { commitOf, type Origin } from './log.ts';
import type { Running } from './services.ts';

export type Work = (state: TableState) => Decision | Refused;

export interface Job {
  origin: Origin;
  work: Work;
  /** The store has a command of this id from this seat. */
  repeat?: boolean;
  resolve(answer: Answer): void;
}

/** Jobs that were decided one after the other, and share one disk sync. */
export interface Batch {
  answers: Answer[];
  decisions: Decision[];
  commits: NewCommit[];
  /** What the job after these needs first. */
  wanted?: NotAtHand;
}

/** After this long, other tables get their turn. */
const TURN_MS = 4;

/** Decides as many of the jobs as fit in a turn, and at least one unless that has to wait for a text. */
export function decideBatch(
  table: string,
  from: TableState,
  jobs: Job[],
  services: Running,
  texts: StoredTexts,
): Batch {
  const batch: Batch = { answers: [], decisions: [], commits: [] };
  const began = performance.now();
  let state = from;
  for (const job of jobs) {
    const { origin, work } = job;
    const repeat =
      job.repeat ??
      batch.commits.some(
        ({ sender, commandId }) => commandId === origin?.commandId && sender === origin.seat,
      );
    let result: Decision | Refused | null = FAULT;
    try {
      result = repeat ? null : work(state);
    } catch (error) {
      if (error instanceof NotAtHand) return { ...batch, wanted: error };
      services.metrics.failures.inc({ part: 'rule' });
      services.log.error({ err: error, table }, 'a rule threw');
    }
    if (result?.ok) {
      state = result.state;
      if (result.texts) texts.add(result.texts);
      batch.decisions.push(result);
      batch.commits.push(commitOf(result, origin, services));
    }
    batch.answers.push(result?.ok === false ? result : OK);
    if (performance.now() - began > TURN_MS) break;
  }
  return batch;
}
