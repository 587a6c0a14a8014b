import type { Room } from '@dodeca/engine';
import { LIMITS, type Presence } from '@dodeca/protocol';

const AWAY_MS = LIMITS.gmAwaySeconds * 1000;

interface Followed {
  room: Room;
  presence: Presence;
}

/**
 * Says when a table has been without a GM for long enough to pause, and when one is back. Every node
 * that has the table keeps its own, and the database lets one of them act. It leaves alone a table
 * that nobody is at, so that looking at the lobby writes nothing.
 */
export class GmWatch {
  readonly #note: (away: boolean) => Promise<unknown>;
  #room: Room;
  #presence: Presence = { seats: [], spectators: 0 };
  #hasGm = false;
  /** By the steady clock. */
  #seenAt: number;
  #timer: NodeJS.Timeout | undefined;
  /** What it has said and the table has yet to answer. */
  #noting: boolean | null = null;

  /** Who was connected is not stored, so the GM is taken to have left after the last commit, `quietMs` ago. */
  constructor(room: Room, quietMs: number, note: (away: boolean) => Promise<unknown>) {
    this.#room = room;
    this.#note = note;
    this.#seenAt = performance.now() - Math.max(0, quietMs);
  }

  get isOverdue(): boolean {
    return this.#msLeft <= 0;
  }

  /** For each change to who is connected, at any node, and to the table's seats, settings or pause. */
  follow({ room = this.#room, presence = this.#presence }: Partial<Followed>): void {
    if (room === this.#room && presence === this.#presence) return;
    const wasResumed = this.#room.pause !== null && room.pause === null;
    if (this.#hasGm || wasResumed) this.#seenAt = performance.now();
    [this.#room, this.#presence] = [room, presence];
    this.#hasGm = presence.seats.some((seat) => room.seats[seat]?.role === 'gm');
    if (this.#hasGm) this.hearGm();
    else this.#wait();
  }

  /** A GM has done something, with or without a connection. */
  hearGm(): void {
    this.#seenAt = performance.now();
    if (this.#room.pause?.cause === 'gm-away' || this.#noting) this.#say(false);
    this.#wait();
  }

  /** Comes before any other work, whose commit would make the table look freshly played. */
  pauseIfDue(): void {
    if (this.isOverdue) this.#say(true);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  get #msLeft(): number {
    const { pause, selfPause } = this.#room;
    if (this.#hasGm || pause || !selfPause) return Infinity;
    return this.#seenAt + AWAY_MS - performance.now();
  }

  #wait(): void {
    this.stop();
    const [left, { seats, spectators }] = [this.#msLeft, this.#presence];
    if (left === Infinity || seats.length + spectators === 0) return;
    if (left <= 0) this.#say(true);
    else this.#timer = setTimeout(() => this.#wait(), left).unref();
  }

  #say(away: boolean): void {
    if (this.#noting === away) return;
    this.#noting = away;
    void this.#note(away).then(() => {
      if (this.#noting === away) this.#noting = null;
    });
  }
}
