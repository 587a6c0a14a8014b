import type { CreatureId, FeedEntry } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';

/** The rolls that are made from one open sheet. */
export class Rolling {
  /** A TN that the GM has named. */
  tn = $state<number | null>(null);
  readonly #top: Tabletop;
  readonly #creature: CreatureId;
  #sent = $state.raw<{ after: string | undefined; title: string } | null>(null);

  constructor(top: Tabletop, creature: CreatureId) {
    this.#top = top;
    this.#creature = creature;
  }

  /** The log's entry for the last roll, since the sheet covers the log. */
  get result(): FeedEntry | undefined {
    if (!this.#sent) return undefined;
    const { after, title } = this.#sent;
    const name = this.#top.table.creatures[this.#creature]?.name;
    const entries = this.#entries;
    return entries
      .slice(entries.findIndex(({ id }) => id === after) + 1)
      .findLast(({ card }) => card?.title.startsWith(title) && card.rolls[0]?.who.name === name);
  }

  get #entries(): FeedEntry[] {
    return this.#top.session.seen.feed.entries;
  }

  aimAt(tn: number | null): void {
    this.tn = tn;
  }

  /** `title` is how the card of the roll that is about to be sent will start. */
  watchFor(title: string): void {
    this.#sent = { after: this.#entries.at(-1)?.id, title };
  }

  send(title: string, command: { type: string; check: unknown }, tn = this.tn): void {
    this.watchFor(title);
    const whole = { ...command, creature: this.#creature, tn: tn ?? undefined };
    void this.#top.send({ type: 'rules', command: whole });
  }

  dismiss(): void {
    this.#sent = null;
  }
}
