import { type Answer, type Command, type Envelope, LIMITS } from '@dodeca/protocol';

/** `crypto.randomUUID` is withheld from pages on plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const ENVELOPE_BYTES = 128;

type Post = (envelope: Envelope, onAnswer: (answer: Answer) => void) => void;

/** Holds each command until it is answered. The id stays the same, so a resend counts once. */
export class Outbox {
  readonly #waiting = new Map<string, { command: Command; resolve: (answer: Answer) => void }>();
  #post: Post | null = null;

  send(command: Command): Promise<Answer> {
    // The server hangs up on a message past its limit, and the outbox would send it for ever.
    if (new Blob([JSON.stringify(command)]).size > LIMITS.messageBytes - ENVELOPE_BYTES) {
      return Promise.resolve({
        ok: false,
        code: 'malformed',
        reason: 'That is too large to send.',
      });
    }
    return new Promise((resolve) => {
      const id = newId();
      this.#waiting.set(id, { command, resolve });
      this.#dispatch(id, command);
    });
  }

  /** Sends all that is unanswered, in the order that it was given. */
  open(post: Post): void {
    this.#post = post;
    for (const [id, { command }] of this.#waiting) this.#dispatch(id, command);
  }

  hold(): void {
    this.#post = null;
  }

  refuseAll(reason: string): void {
    this.hold();
    for (const { resolve } of this.#waiting.values()) {
      resolve({ ok: false, code: 'unavailable', reason });
    }
    this.#waiting.clear();
  }

  #dispatch(id: string, command: Command): void {
    this.#post?.({ id, command }, (answer) => {
      this.#waiting.get(id)?.resolve(answer);
      this.#waiting.delete(id);
    });
  }
}
