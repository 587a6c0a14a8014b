import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Gradual } from '@dodeca/engine';

const TURN_MS = 1;

/** For long work on the main thread, to await between its steps: other tables then get their turn. */
export function pacer(): () => Promise<void> {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < TURN_MS) return;
    await nextTurn();
    began = performance.now();
  };
}

export async function paced<Result>(work: Gradual<Result>): Promise<Result> {
  const pace = pacer();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await pace();
  }
}
