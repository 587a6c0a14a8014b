import type { RefusalCode } from '@dodeca/protocol';

export class Refusal extends Error {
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
