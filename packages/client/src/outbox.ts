import { type Answer, type Command, type Envelope, LIMITS } from '@dodeca/protocol';

/** `crypto.randomUUID` is withheld from pages on plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** The limit, less the envelope. */
const MOST_BYTES = LIMITS.messageBytes - 128;

const isTooLarge = (json: string): boolean =>
  json.length * 3 > MOST_BYTES && new Blob([json]).size > MOST_BYTES;

type Post = (envelope: Envelope, onAnswer: (answer: Answer) => void) => void;

/** Holds each command until it is answered. The id stays the same, so a resend counts once. */
export class Outbox {
  readonly #waiting = new Map<string, { command: Command; resolve: (answer: Answer) => void }>();
  #post: Post | null = null;
  readonly #name = newId();
  #sent = 0;

  send(command: Command): Promise<Answer> {
    // The server hangs up on a message past its limit, and the outbox would send it for ever.
    if (isTooLarge(JSON.stringify(command))) {
      return Promise.resolve({
        ok: false,
        code: 'malformed',
        reason: 'That is too large to send.',
      });
    }
    return new Promise((resolve) => {
      // Ids that begin with the time lie side by side in the database's index, so a commit rewrites few of its pages.
      const id = `${Date.now().toString(36)}${this.#name}${(this.#sent++).toString(36)}`;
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
