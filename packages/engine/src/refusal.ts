import type { RefusalCode, Refused } from '@dodeca/protocol';

class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(reason: string, code: RefusalCode) {
    super(reason);
    this.code = code;
  }
}

/** Turns the whole command down, whatever it has recorded so far. */
export function refuse(reason: string, code: RefusalCode = 'illegal'): never {
  throw new Refusal(reason, code);
}

export function unlessRefused<Result>(work: () => Result): Result | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.message };
    throw error;
  }
}
