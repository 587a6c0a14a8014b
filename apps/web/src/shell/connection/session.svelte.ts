import { type Listeners, type Seen, TableClient, type TableSource } from '@dodeca/client';
import type {
  Answer,
  Caret,
  Command,
  CreatureId,
  Drag,
  GroupId,
  News,
  Pass,
  SeatId,
  Signal,
} from '@dodeca/protocol';
import { SERVER_ADDRESS } from '../../ui/base.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { pressedWords, waitFor } from '../../ui/presses.ts';
import { api } from './api.ts';
import { Outbox } from './outbox.svelte.ts';
import { untilAnswered } from './patience.ts';

interface Watcher {
  change?(): void;
  caret?(caret: Caret, by: SeatId): void;
  /** `before` is what was seen just before the news came. */
  news?(news: News, before: Seen): void;
  drag?(drag: Drag): void;
  signal?(signal: Signal, by: SeatId): void;
}

/** The ways from a table to another view of it. */
export interface Doors {
  /** For the GM: looks through a player's eyes or a spectator's, or with null, stops. */
  viewAs(seat: string | null): void;
  /** Opens the replay. With no moment, at its end. */
  lookBack(moment?: number): void;
}

/** A replay, in the place of the live table. */
export interface Past {
  connect(listeners: Listeners): TableSource;
  moment(): number;
  seesAll: boolean;
}

/** The name of the page's main script, which changes with all that the page could fetch later. */
const BUILD = document
  .querySelector<HTMLScriptElement>('script[type=module]')
  ?.src.split('/')
  .at(-1);

const NO_DOORS: Doors = { viewAs: () => undefined, lookBack: () => undefined };

/** A table's connection, as state that components can draw. */
export class Session {
  readonly pass: Pass;
  /** Commands go through the outbox, not straight to the connection. */
  readonly client: Omit<TableSource, 'send'>;
  /** For typing in a shared page, which is kept and sent again in a way of its own. */
  readonly direct: TableSource;
  readonly outbox: Outbox;
  readonly api = api;
  readonly doors: Doors;
  readonly past: Past | null;
  seen: Seen;
  /** The last entry that this browser had seen when it came back. */
  readUpTo = $state<string | null>(null);
  /** The same, if enough was missed for a recap. */
  leftAt = $state<string | null>(null);
  /** Its user has looked at what happened since. */
  caughtUp = $state(false);
  readonly #watchers: Watcher[] = [];

  constructor(pass: Pass, doors = NO_DOORS, past: Past | null = null) {
    this.pass = pass;
    this.doors = doors;
    this.past = past;
    let before: Seen;
    const listeners: Listeners = {
      change: (seen) => {
        [before, this.seen] = [this.seen, seen];
        if (seen.seat && !past && !pass.as) this.outbox.restore(pass.table, seen.seat.id);
        [...this.#watchers].forEach((watcher) => watcher.change?.());
      },
      caret: (caret, by) => this.#watchers.forEach((watcher) => watcher.caret?.(caret, by)),
      news: (news) => this.#watchers.forEach((watcher) => watcher.news?.(news, before)),
      drag: (drag) => this.#watchers.forEach((watcher) => watcher.drag?.(drag)),
      signal: (signal, by) => this.#watchers.forEach((watcher) => watcher.signal?.(signal, by)),
    };
    const client =
      past?.connect(listeners) ?? new TableClient(SERVER_ADDRESS, pass, listeners, BUILD);
    this.client = this.direct = client;
    this.outbox = new Outbox(client);
    this.seen = $state.raw(this.client.seen);
  }

  /** A browser may pass from one seat to another, and what was typed in the first must not. */
  get draftOwner(): string {
    return `${this.pass.table}:${this.seen.seat?.id ?? ''}`;
  }

  /** Whether this seat may act for the creature. */
  runs(creature: CreatureId): boolean {
    return !this.past && this.seen.seat?.controls[creature] !== undefined;
  }

  /** The group on screen, for a seat that can turn between several. */
  get group(): GroupId | undefined {
    return this.seen.seat?.groups?.find(({ open }) => open)?.id;
  }

  /** A press means the group on screen, though this seat may have turned by the time it arrives. */
  #stamped<Sent extends Command>(command: Sent): Sent {
    const forGroup = command.forGroup ?? this.group;
    return forGroup === undefined ? command : { ...command, forGroup };
  }

  /** Sends once, however often it is asked meanwhile. The caller shows a refusal. */
  post(command: Command): Promise<Answer> {
    const meant = this.#stamped(command);
    return waitFor(this.outbox.awaiting(meant) ?? this.outbox.send(meant, pressedWords()));
  }

  /**
   * A line of chat leaves its box at once and waits in the log, so that the next can be typed. If a
   * refused line cannot go back to the box, hand it to `outbox.keep`.
   */
  say(command: Extract<Command, { type: 'say' }>): Promise<Answer> {
    return this.outbox.send(this.#stamped(command));
  }

  /** Like `post`, and shows a refusal, unless it is only that the table has moved on. */
  async send(command: Command): Promise<Answer> {
    const { forGroup } = this.#stamped(command);
    const answer = await this.post(command);
    if (answer.ok || answer.code === 'stale' || answer.code === 'entangled') return answer;
    if (this.seen.status.is === 'ended') return answer;
    const overrule = answer.code === 'barred' && this.seen.seat?.gm && command.type !== 'allow';
    notices.show({
      text: answer.reason,
      tone: 'warning',
      ...(overrule && {
        offer: {
          label: 'Allow it',
          take: () => void this.send({ type: 'allow', command, forGroup }),
        },
      }),
    });
    return answer;
  }

  /** A picture or a track. Waits out an outage. Null when this seat may not have it. */
  async fetch(path: string): Promise<Blob | null> {
    const moment = this.past?.moment();
    const reply = await untilAnswered(() => this.api.download(this.pass, path, moment));
    return reply.ok ? reply.body : null;
  }

  async bitmap(path: string): Promise<ImageBitmap | null> {
    const blob = await this.fetch(path);
    return blob && createImageBitmap(blob).catch(() => null);
  }

  /** Gives the function that stops the watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.push(watcher);
    return () => void this.#watchers.splice(this.#watchers.indexOf(watcher), 1);
  }
}
