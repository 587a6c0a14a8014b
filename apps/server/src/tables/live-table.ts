import {
  decide,
  type Decision,
  FORMAT,
  nextDeadline,
  remark,
  type RuleSet,
  type TableState,
} from '@dodeca/engine';
import {
  type Answer,
  type Envelope,
  type FeedPage,
  type Refused,
  sameJson,
  searchable,
  type TableSummary,
} from '@dodeca/protocol';
import type { NewCommit } from '@dodeca/store';
import { Archive } from '../replay/archive.ts';
import { Gathering } from '../sockets/gathering.ts';
import type { Sockets } from '../sockets/guest.ts';
import { identify, type Member } from './admission.ts';
import { entriesOf, pageOf, readFeed } from './feed.ts';
import { type Advance, loadTable, type StoredTable } from './loading.ts';
import { commitOf, type Origin } from './log.ts';
import { audienceOf, channelsOf, type Reader } from './reader.ts';
import type { Services } from './services.ts';

export type Work = (state: TableState) => Decision | Refused;

interface Job {
  origin: Origin;
  work: Work;
  resolve(answer: Answer): void;
}

const SNAPSHOT_EVERY = 250;
const RETRY_MS = 2000;
/** No deadline is further off, unless the clock has been set back. */
const LONGEST_WAIT_MS = 600_000;

const unavailable = (reason: string): Refused => ({ ok: false, code: 'unavailable', reason });
const NOT_SAVED = unavailable('The server could not save that, so nothing changed. Try again.');
const FAULT = unavailable('That went wrong on the server, so nothing changed.');

/** Decisions are shown together, but for one with a whisper: a seat gets that ahead of its audience's entries. */
function advancesOf(decisions: Decision[], head: number, at: number): Advance[] {
  const advances: Advance[] = [];
  decisions.forEach((decision, index) => {
    const position = head + index + 1;
    const earlier = decision.asides.length > 0 ? undefined : advances.pop();
    const filed = entriesOf(decision).map((each) => ({ ...each, position }));
    advances.push({
      head: position,
      at,
      state: decision.state,
      filed: [...(earlier?.filed ?? []), ...filed],
    });
  });
  return advances;
}

/** A table in memory. It takes work in order, and shows nothing that is not yet stored. */
export class LiveTable {
  readonly id: string;
  readonly rules: RuleSet;
  readonly gathering: Gathering;
  readonly archive: Archive;
  state: TableState;
  head: number;

  readonly #services: Services;
  readonly #jobs: Job[] = [];

  #playedAt: number;
  #working: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(id: string, stored: StoredTable, io: Sockets, services: Services) {
    this.id = id;
    this.rules = stored.rules;
    this.state = stored.state;
    this.head = stored.head;
    this.#playedAt = stored.playedAt;
    this.#services = services;
    this.archive = new Archive(services.store, id, stored.rules);
    this.gathering = new Gathering(io, id, stored, () => services.chance.now());
    this.#scheduleStep();
  }

  /** The key is checked when the command's turn comes, since the seat may be gone by then. */
  command(seat: string, key: string, { id, command }: Envelope): Promise<Answer> {
    return this.submit({ seat, commandId: id }, (state) => {
      const visitor = identify(state.room, key);
      if (visitor.is === 'barred') return { ok: false, code: 'forbidden', reason: visitor.reason };
      return decide(this.rules, state, seat, command, this.#services.chance);
    });
  }

  /** Work that comes while the server stops is never answered, so its sender tries again later. */
  submit(origin: Origin, work: Work): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.#closed) return;
      this.#jobs.push({ origin, work, resolve });
      this.#working ??= this.#workOff();
    });
  }

  remark(said: { name: string; text: string }): Promise<Answer> {
    return this.submit(null, (state) => remark(this.rules, state, said, this.#services.chance));
  }

  async feed(
    reader: Reader,
    { before, search }: { before?: string; search?: string },
  ): Promise<FeedPage> {
    const { head } = this.gathering.standingFor(reader);
    const words = search === undefined ? [] : searchable(search).split(' ');
    return pageOf(
      await readFeed(this.#services.store, this.id, channelsOf(reader), {
        before,
        words,
        upTo: head,
      }),
    );
  }

  summary(member: Member): TableSummary {
    const seat = member.is === 'spectator' ? null : member.seat;
    const role = member.is === 'seated' ? member.seat.role : member.is;
    return {
      name: this.state.room.name,
      role,
      seat: seat?.id ?? null,
      view:
        role === 'knocking'
          ? null
          : this.gathering.view({
              audience: audienceOf(member),
              seat: seat?.id ?? null,
              onlooker: false,
            }),
      playedAt: role === 'gm' ? this.#playedAt : null,
    };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#working;
    clearTimeout(this.#timer);
    this.gathering.close();
  }

  async #workOff(): Promise<void> {
    while (this.#jobs.length > 0) {
      // All that arrived meanwhile shares one disk sync.
      const jobs = this.#jobs.splice(0);
      const answers = await this.#commit(jobs).catch((error: unknown): Answer[] => {
        this.#services.log.error({ err: error, table: this.id }, 'a commit failed');
        return [];
      });
      jobs.forEach((job, index) => job.resolve(answers[index] ?? NOT_SAVED));
      // A step that fails stays due, and must not be tried again in a tight loop.
      this.#scheduleStep(answers.length === 0 || answers.includes(FAULT) ? RETRY_MS : 0);
    }
    this.#working = null;
  }

  async #commit(jobs: Job[]): Promise<Answer[]> {
    const decisions: Decision[] = [];
    const commits: NewCommit[] = [];
    const answers: Answer[] = [];
    for (const { origin, work } of jobs) {
      const repeated = await this.#isRepeat(origin, commits);
      const result = repeated ? null : this.#decide(work, decisions.at(-1)?.state ?? this.state);
      if (result?.ok) {
        decisions.push(result);
        commits.push(commitOf(result, origin, this.#services));
      }
      answers.push(result?.ok === false ? result : { ok: true });
    }
    if (commits.length === 0) return answers;
    if ((await this.#services.store.append(this.id, this.head, commits)) === 'behind') {
      // Another process wrote first. These dice were never shown, so deciding again is fair.
      await this.#reload();
      return this.#commit(jobs);
    }
    this.#advance(decisions);
    return answers;
  }

  async #isRepeat(origin: Origin, unsaved: NewCommit[]): Promise<boolean> {
    if (!origin) return false;
    const { seat, commandId } = origin;
    return (
      unsaved.some((commit) => commit.sender === seat && commit.commandId === commandId) ||
      this.#services.store.hasCommand(this.id, seat, commandId)
    );
  }

  #decide(work: Work, state: TableState): Decision | Refused {
    try {
      return work(state);
    } catch (error) {
      this.#services.log.error({ err: error, table: this.id }, 'a rule threw');
      return FAULT;
    }
  }

  #advance(decisions: Decision[]): void {
    const { store, chance, log } = this.#services;
    const before = this.head;
    this.head += decisions.length;
    this.#playedAt = chance.now();
    this.state = decisions.at(-1)?.state ?? this.state;
    try {
      for (const advance of advancesOf(decisions, before, this.#playedAt))
        this.gathering.show(advance);
    } catch (error) {
      // It is stored, so the sender must not be told otherwise.
      log.error({ err: error, table: this.id }, 'a view failed');
    }
    if (Math.floor(this.head / SNAPSHOT_EVERY) === Math.floor(before / SNAPSHOT_EVERY)) return;
    store
      .saveSnapshot(this.id, { head: this.head, format: FORMAT, state: this.state })
      .catch((error: unknown) => log.warn({ err: error, table: this.id }, 'a snapshot failed'));
  }

  async #reload(): Promise<void> {
    const stored = await loadTable(this.id, this.#services);
    if (!stored || stored.head <= this.head) throw new Error('The stored log has gone backwards.');
    this.state = stored.state;
    this.head = stored.head;
    this.#playedAt = stored.playedAt;
    this.gathering.startOver(stored);
  }

  #scheduleStep(atLeastMs = 0): void {
    clearTimeout(this.#timer);
    const deadline = nextDeadline(this.state);
    if (!deadline) return;
    const { chance } = this.#services;
    const work: Work = (state) =>
      // The GM may have paused, or the player answered, while this waited its turn.
      sameJson(nextDeadline(state), deadline)
        ? decide(this.rules, state, null, deadline.command, chance)
        : { ok: false, code: 'stale', reason: 'That deadline is gone.' };
    const wait = Math.max(atLeastMs, Math.min(deadline.at - chance.now(), LONGEST_WAIT_MS));
    this.#timer = setTimeout(() => void this.submit(null, work), wait);
  }
}
