import { ReplayClient } from '@dodeca/client';
import { clamp } from '@dodeca/maps';
import type { Outline, Pass } from '@dodeca/protocol';
import { api } from '../../shell/connection/api.ts';
import { Session } from '../../shell/connection/session.svelte.ts';

/** Long enough to read a card, a line, and to see a token glide. */
const PAUSE_MS = { card: 1800, line: 900, other: 350 };

/** A replay: where it stands, and whether it plays on by itself. */
export class Playback {
  readonly session: Session;
  readonly outline: Outline;
  /** Where the handle is, which the picture may not have reached yet. */
  moment = $state(0);
  playing = $state(false);
  speed = $state(1);
  problem = $state<string | null>(null);
  #client!: ReplayClient;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pass: Pass, outline: Outline) {
    this.outline = outline;
    this.session = new Session(pass, undefined, {
      connect: (listeners) => (this.#client = new ReplayClient(api, pass, listeners)),
      moment: () => this.#client.moment,
      seesAll: outline.seesAll,
    });
  }

  get last(): number {
    return this.outline.moments - 1;
  }

  /** When the moment on screen was, in ms. */
  get at(): number {
    return this.session.seen.table ? this.#client.at : 0;
  }

  /** The starts of all rounds, in order. */
  get rounds(): number[] {
    return this.outline.fights
      .flatMap(({ rounds }) => rounds.map(({ moment }) => moment))
      .sort((a, b) => a - b);
  }

  /** The index of the latest to have begun. Of two that run at once, it is the one on screen. */
  get fight(): number {
    const { table } = this.session.seen;
    const begun = this.outline.fights.filter(({ moment }) => moment <= this.moment);
    const here = table?.fight
      ? begun.findLastIndex(({ scene }) => scene === table.scene?.name)
      : -1;
    return here < 0 ? begun.length - 1 : here;
  }

  async seek(moment: number): Promise<void> {
    clearTimeout(this.#timer);
    const wanted = (this.moment = clamp(moment, 0, this.last));
    const before = this.session.seen.feed.entries.at(-1);
    this.problem = await this.#client.seek(wanted);
    if (this.moment !== wanted) return;
    if (this.problem !== null || wanted === this.last) this.playing = false;
    if (!this.playing) return;
    const newest = this.session.seen.feed.entries.at(-1);
    const pause =
      newest?.id === before?.id ? PAUSE_MS.other : newest?.card ? PAUSE_MS.card : PAUSE_MS.line;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.seek(wanted + 1), pause / this.speed);
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing) void this.seek(this.moment === this.last ? 0 : this.moment + 1);
    else clearTimeout(this.#timer);
  }

  stop(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }
}
