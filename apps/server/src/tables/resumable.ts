import type { Environment, Gradual, TableState } from '@dodeca/engine';
import { NotAtHand } from '../journal/stored-texts.ts';
import { paced } from '../threads/pace.ts';
import type { Work } from './batch.ts';

type Dice = Environment['dice'];

/** Work that is done by then is not worth deciding its command again. */
const AT_ONCE_MS = 2;

/** What a command had come to when it had to wait. */
class Progress {
  readonly state: TableState;
  readonly #thrown: { sides: number; face: number }[] = [];
  readonly #ids: string[] = [];
  readonly #results = new Map<string, unknown>();

  constructor(state: TableState) {
    this.state = state;
  }

  /** They fall as before. New dice would favour the outcomes that need no waiting. */
  diceFrom(dice: Dice): Dice {
    let next = 0;
    return (sides) => {
      if (this.#thrown[next]?.sides !== sides) this.#thrown.length = next;
      return (this.#thrown[next++] ??= { sides, face: dice(sides) }).face;
    };
  }

  /** So a command comes to the same, whether or not it had to wait. */
  idsFrom(env: Environment): Environment['id'] {
    let next = 0;
    return () => (this.#ids[next++] ??= env.id());
  }

  ahead<Result>(name: string, work: Gradual<Result>): Result {
    const began = performance.now();
    while (!this.#results.has(name)) {
      if (performance.now() - began > AT_ONCE_MS)
        throw new NotAtHand(async () => this.#results.set(name, await paced(work)));
      const step = work.next();
      if (step.done) this.#results.set(name, step.value);
    }
    return this.#results.get(name) as Result;
  }
}

/** A command that goes on where it was, if it has waited for a text or for long work and the table has not changed. */
export function resumable(
  environment: () => Environment,
  decide: (state: TableState, env: Environment) => ReturnType<Work>,
): Work {
  let waiting: Progress | undefined;
  return (state) => {
    const [progress, env] = [
      waiting?.state === state ? waiting : new Progress(state),
      environment(),
    ];
    waiting = undefined;
    try {
      return decide(state, {
        ...env,
        dice: progress.diceFrom(env.dice),
        id: progress.idsFrom(env),
        ahead: (name, work) => progress.ahead(name, work),
      });
    } catch (error) {
      if (error instanceof NotAtHand) waiting = progress;
      throw error;
    }
  };
}
