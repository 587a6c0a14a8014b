import type { ActionId, CreatureId, Happening, Ledger, Outline, Recap } from '@dodeca/protocol';
import type { Past } from '../history/rewind-to.ts';
import type { Listener } from '../kernel/readers.ts';
import { heardOfAny } from '../kernel/steps/heard.ts';
import type { RecordedStep } from '../kernel/steps/step.ts';
import { AudienceIndex } from './audience-index.ts';
import { ledgerOf } from './ledgers.ts';
import { fightsIn, type Note, recapOf } from './recap.ts';
import type { Seen, Summary } from './summary.ts';

const TIMELINE_LENGTH = 120;

/** An action, with the positions of its first and last steps. */
type Span = RecordedStep & { first: number; last: number };

/** A moment, from its own position to the last one before the next moment. */
interface MomentSpan extends Pick<Seen, 'group'> {
  at: number;
  start: number;
  end: number;
}

/** The summaries of a table's commits, put together. Every question names the position up to which its reader may know. */
export class ReplayIndex {
  /** How many commits it has taken in. */
  head = 0;
  readonly #audiences = { gm: new AudienceIndex(), party: new AudienceIndex() };
  /** Those who have been at the table while it was split. Each begins as a copy of the party's. */
  readonly #readers = new Map<Listener, AudienceIndex>();
  readonly #actions = new Map<ActionId, Span>();

  add(summary: Summary): void {
    const position = ++this.head;
    for (const [action, toldParty, heardBy] of summary.steps) {
      const span = this.#actions.get(action);
      const heard = heardOfAny([{ toldParty, heardBy }, ...(span ? [span] : [])]);
      const first = span?.first ?? position;
      this.#actions.set(action, { action, label: null, ...heard, first, last: position });
    }
    const action = summary.steps.at(-1)?.[0] ?? null;
    for (const [listener, seen] of Object.entries(summary.seen)) {
      const indexes = this.#indexesFor(listener);
      if (seen)
        for (const { moments } of indexes) moments.push({ position, at: summary.at, action, seen });
    }
  }

  /** Some moments from `first` on. */
  spans(listener: Listener, upTo: number, first: number, most: number): MomentSpan[] {
    const seen = this.#indexOf(listener);
    const last = Math.min(seen.lengthAt(upTo), first + most);
    return seen.moments.slice(first, last).map(({ at, position, seen: { group } }, index) => ({
      at,
      group,
      start: position,
      end: Math.min(upTo, (seen.moments[first + index + 1]?.position ?? Infinity) - 1),
    }));
  }

  outline(listener: Listener, upTo: number): Outline {
    return {
      moments: this.#indexOf(listener).lengthAt(upTo),
      fights: fightsIn(this.#standingNotes(listener, upTo)).map(({ chapter }) => chapter),
      seesAll: listener === 'gm',
    };
  }

  /** The last moment that had come by a time. Each audience counts its own. */
  momentAt(listener: Listener, upTo: number, time: number): number {
    return Math.max(
      0,
      this.#indexOf(listener).moments.findLastIndex(
        ({ at, position }) => at <= time && position <= upTo,
      ),
    );
  }

  timeline(listener: Listener, upTo: number, around: number): Happening[] {
    const seen = this.#indexOf(listener);
    const end = Math.min(
      seen.lengthAt(upTo),
      Math.max(around + TIMELINE_LENGTH / 2, TIMELINE_LENGTH),
    );
    const first = Math.max(0, end - TIMELINE_LENGTH);
    const undone = seen.undoneAt(upTo);
    return seen.moments.slice(first, end).map(({ at, action, seen: { label } }, index) => ({
      moment: first + index,
      at,
      label,
      undone: action !== null && undone.has(action),
    }));
  }

  recap(listener: Listener, upTo: number, since = 0): Recap {
    const seen = this.#indexOf(listener);
    return {
      moment: Math.max(0, seen.lengthAt(since) - 1),
      entries: seen.moments
        .slice(seen.lengthAt(since), seen.lengthAt(upTo))
        .reduce((sum, moment) => sum + (moment.seen.entries ?? 0), 0),
      ...recapOf(this.#standingNotes(listener, upTo), since),
    };
  }

  ledger(listener: Listener, upTo: number, creature: CreatureId, count: string): Ledger {
    return ledgerOf(this.#indexOf(listener).countsAt(upTo, creature), count);
  }

  /** Where a rewind to one of the GM's moments would go, and what it needs to know besides the state there. */
  pastAt(moment: number): Omit<Past, 'state'> | null {
    const wanted = this.#audiences.gm.moments[moment];
    if (!wanted) return null;
    const position = this.#seamBefore(wanted.position);
    const [then, now] = [position, this.head].map((at) => this.#audiences.gm.undoneAt(at)) as [
      Set<ActionId>,
      Set<ActionId>,
    ];
    const stood = (span?: Span): boolean =>
      span !== undefined && span.first <= position && !then.has(span.action);
    const [gone, restored]: [Span[], Span[]] = [[], []];
    for (const span of this.#actions.values()) {
      const stands = !now.has(span.action);
      if (stands !== stood(span)) (stands ? gone : restored).push(span);
    }
    return { position, gone, restored, stood: (action) => stood(this.#actions.get(action)) };
  }

  #indexOf(listener: Listener): AudienceIndex {
    return listener === 'gm'
      ? this.#audiences.gm
      : (this.#readers.get(listener) ?? this.#audiences.party);
  }

  /** Those that one listener's moment goes into. */
  #indexesFor(listener: Listener): AudienceIndex[] {
    const { party } = this.#audiences;
    if (listener === 'party') return [party, ...this.#readers.values()];
    if (this.#indexOf(listener) === party)
      this.#readers.set(listener, new AudienceIndex(party.moments));
    return [this.#indexOf(listener)];
  }

  /** The nearest position, at or before this one, that cuts no action in two. */
  #seamBefore(position: number): number {
    for (const { first, last } of this.#actions.values())
      if (first <= position && position < last) return this.#seamBefore(first - 1);
    return position;
  }

  #standingNotes(listener: Listener, upTo: number): Note[] {
    return this.#indexOf(listener).notesAt(upTo, this.#audiences.gm.undoneAt(upTo));
  }
}
