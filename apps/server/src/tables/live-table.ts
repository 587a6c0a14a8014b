import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  decide,
  type Environment,
  noteGmAway,
  type Operation,
  perform,
  type RuleSet,
  summaryOf,
  type TableEvent,
  type TableState,
} from '@dodeca/engine';
import type { Answer, Envelope, FeedPage, FeedRequest, TableSummary } from '@dodeca/protocol';
import { type FeedQuery, InDoubt } from '@dodeca/store';
import { StoredTexts } from '../journal/stored-texts.ts';
import { Archive } from '../replay/archive.ts';
import { Broadcaster } from '../sockets/broadcaster.ts';
import type { Sockets } from '../sockets/subscriber.ts';
import { DELETED, type Holder, type Member } from './admission.ts';
import { FAULT, forbidden, unavailable } from './answers.ts';
import { type Batch, decideBatch, type Job, type Work } from './batch.ts';
import { DeadlineTimer } from './deadline-timer.ts';
import { searchFeed, showsFace } from './feed-search.ts';
import { entriesOf, type FiledPage, pageOf, readFeed } from './feed.ts';
import { GmWatch } from './gm-watch.ts';
import { advancesOf, type StoredTable } from './loading.ts';
import { resumable } from './resumable.ts';
import { together } from './runs.ts';
import type { Running } from './services.ts';
import { Snapshots } from './snapshots.ts';
import type { Advance } from './stored-log.ts';
import { audienceOf, channelsOf, type Viewpoint } from './viewpoint.ts';

const RETRY_MS = 2000;
/** After one resent command, others are likely. */
const WARY_MS = 10_000;

const NOT_SAVED = unavailable(
  'The server could not save that, so nothing changed. Its disk may be full, or its database away. Try again.',
);
const IN_DOUBT = unavailable(
  'The database went away while saving that. If it was saved, it will show when the database is back.',
);
const LOG_FULL = unavailable(
  'This table’s log is as large as the server allows. It can still be read and exported.',
);

/** A table in memory. It takes work in order, and shows nothing that is not yet stored. */
export class LiveTable {
  readonly id: string;
  readonly rules: RuleSet;
  readonly broadcaster: Broadcaster;
  readonly archive: Archive;
  readonly gmWatch: GmWatch;
  readonly texts: StoredTexts;
  state: TableState;
  head: number;
  /** Another node has deleted it. */
  gone = false;
  readonly #services: Running;
  readonly #snapshots: Snapshots;
  readonly #deadline: DeadlineTimer;
  readonly #jobs: Job[] = [];
  readonly #refreshes: ((read: Promise<void>) => void)[] = [];
  #playedAt: number;
  #working: Promise<void> | null = null;
  #waryUntil = 0;
  #closed = false;

  constructor(id: string, stored: StoredTable, io: Sockets, services: Running) {
    this.id = id;
    this.rules = stored.rules;
    this.state = stored.state;
    this.head = stored.head;
    this.#playedAt = stored.playedAt;
    this.#services = services;
    this.texts = new StoredTexts(id, {
      ...services,
      mostBytes: services.guards.limits.uploadBytes,
    });
    this.archive = new Archive(services.store, id, stored.rules);
    this.gmWatch = new GmWatch(this.state.room, services.env.now() - stored.playedAt, (away) =>
      this.perform(noteGmAway(away)),
    );
    this.broadcaster = new Broadcaster(io, id, stored, services, (presence) =>
      this.gmWatch.follow({ presence }),
    );
    this.#snapshots = new Snapshots(id, stored.state, stored.snapshot, services);
    this.#deadline = new DeadlineTimer(this.rules, this.env, (work) => void this.submit(work));
    this.#deadline.set(this.state);
  }

  get env(): Environment {
    return { ...this.#services.env, texts: this.texts };
  }

  /** The key is checked when the command's turn comes, since the seat may be gone by then. */
  command({ seat, device }: Holder, { id, command }: Envelope, resolve: Job['resolve']): void {
    const work = resumable(
      () => this.env,
      (state, env) =>
        state.room.seats[seat.id]?.devices.find((each) => each.id === device.id)?.status === 'open'
          ? decide(this.rules, state, seat.id, command, env)
          : forbidden('This device no longer has the seat.'),
    );
    if (seat.role === 'gm') this.gmWatch.hearGm();
    this.#enqueue({ origin: { seat: seat.id, commandId: id }, work, resolve });
  }

  /** For what the server does. Work with a name counts once, as a command does. */
  submit(work: Work, onceAs?: string): Promise<Answer> {
    const origin = onceAs === undefined ? null : { seat: 'server', commandId: onceAs };
    return new Promise((resolve) => this.#enqueue({ origin, work, resolve }));
  }

  /** The same, where nothing has to be checked when its turn comes. */
  perform(operation: Operation, onceAs?: string): Promise<Answer> {
    return this.submit((state) => perform(this.rules, state, operation, this.env), onceAs);
  }

  /** Reads what other nodes have stored. It is no job, since it must not fail with a batch's write. */
  refresh(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#closed) return;
      this.#refreshes.push(resolve);
      this.#working ??= this.#workOff();
    });
  }

  async feed(viewpoint: Viewpoint, request: FeedRequest): Promise<FeedPage> {
    const read = this.#feedReader(viewpoint);
    const { before, search, only } = request;
    return (search ?? only) === undefined
      ? pageOf(await read({ before }))
      : searchFeed(read, request);
  }

  /** Whether a line of that reader's log has this uploaded picture beside it. */
  feedShows(viewpoint: Viewpoint, face: string): Promise<boolean> {
    return showsFace(this.#feedReader(viewpoint), face);
  }

  #feedReader(viewpoint: Viewpoint): (query: Partial<FeedQuery>) => Promise<FiledPage> {
    const { head } = this.broadcaster.tableFor(viewpoint);
    return (query) =>
      readFeed(this.#services.store, this.id, channelsOf(viewpoint), { ...query, upTo: head });
  }

  summary(member: Member): TableSummary {
    const seat = member.is === 'spectator' ? null : member.seat.id;
    const role = member.is === 'seated' ? member.seat.role : member.is;
    return {
      name: this.state.room.name,
      role,
      seat,
      view:
        role === 'knocking'
          ? null
          : this.broadcaster.view({ audience: audienceOf(member), seat, onlooker: false }),
      playedAt: role === 'gm' ? this.#playedAt : null,
    };
  }

  /** Finishes the work that it has. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#working;
    this.#deadline.stop();
    this.gmWatch.stop();
    this.broadcaster.close();
    await Promise.all([this.#snapshots.settled(), this.archive.save()]);
  }

  /** Work that comes while the server stops is never answered, so its sender tries again later. */
  #enqueue(job: Job): void {
    if (this.#closed) return;
    this.gmWatch.pauseIfDue();
    this.#jobs.push(job);
    this.#working ??= this.#workOff();
  }

  async #workOff(): Promise<void> {
    while (this.#jobs.length + this.#refreshes.length > 0) {
      // All that arrives in this turn of the event loop shares one disk sync and one broadcast.
      await nextTurn();
      if (this.#refreshes.length > 0) await this.#answerRefreshes();
      if (this.#jobs.length > 0) await this.#answerJobs();
    }
    this.#working = null;
  }

  async #answerRefreshes(): Promise<void> {
    const read = this.#catchUp().then((advanced) => {
      if (advanced) this.#deadline.set(this.state);
    });
    for (const resolve of this.#refreshes.splice(0)) resolve(read);
    await read.catch((error: unknown) => this.#report(error, 'a read failed'));
  }

  async #answerJobs(): Promise<void> {
    const jobs = this.#jobs.slice();
    const answers = await this.#commit(jobs).catch((error: unknown) => {
      this.#report(error, 'a commit failed');
      return jobs.map((): Answer => (error instanceof InDoubt ? IN_DOUBT : NOT_SAVED));
    });
    this.#jobs
      .splice(0, answers.length)
      .forEach((job, index) => job.resolve(answers[index] ?? NOT_SAVED));
    // A step that fails stays due, and must not be tried again in a tight loop.
    this.#deadline.set(
      this.state,
      answers.some((answer) => !answer.ok && answer.code === 'unavailable') ? RETRY_MS : 0,
    );
  }

  #report(error: unknown, what: string): void {
    this.#services.metrics.failures.inc({ part: 'database' });
    this.#services.log.error({ err: error, table: this.id }, what);
  }

  /** Answers the first of the jobs, or more. Dice that are thrown away here were never shown, so deciding again is fair. */
  async #commit(jobs: Job[]): Promise<Answer[]> {
    if (this.gone) return jobs.map(() => unavailable(DELETED.reason));
    if (this.#snapshots.logBytes > this.#services.guards.limits.logBytes)
      return jobs.map(() => LOG_FULL);
    if (performance.now() < this.#waryUntil) await this.#findRepeats(jobs);

    const batch = decideBatch(this.id, this.state, jobs, this.#services, this.texts);
    const { answers, commits, wanted } = batch;
    if (wanted && answers.length === 0)
      return wanted.fetch().then(
        () => this.#commit(jobs),
        (error: unknown) => {
          this.#report(error, 'a text could not be read');
          return [NOT_SAVED];
        },
      );
    // A refusal may only mean that this node is behind, or that the command has been carried out already.
    const refused = jobs.filter(
      (_, index) => answers[index]?.ok === false && answers[index] !== FAULT,
    );
    if (refused.length > 0 && ((await this.#findRepeats(refused)) || (await this.#catchUp())))
      return this.#commit(jobs);
    if (commits.length === 0 || (await this.#store(batch, jobs))) return answers;
    await this.#catchUp();
    return this.#commit(jobs);
  }

  /** False when it has to be decided again. The database itself turns down a command that it has. */
  async #store({ commits, decisions }: Batch, jobs: Job[]): Promise<boolean> {
    const { store, metrics, env, nodes } = this.#services;
    const began = performance.now();
    try {
      if ((await store.append(this.id, this.head, commits)) === 'behind') return false;
    } catch (error) {
      if (!(await this.#findRepeats(jobs).catch(() => false))) throw error;
      this.#waryUntil = performance.now() + WARY_MS;
      return false;
    }
    metrics.commitSeconds.observe((performance.now() - began) / 1000);
    this.#show(
      decisions.map((decision, index) => {
        const position = this.head + index + 1;
        return {
          head: position,
          at: commits[index]?.at ?? env.now(),
          events: decision.events as TableEvent[],
          state: decision.state,
          changes: decision.changes,
          filed: entriesOf(decision).map((each) => ({ ...each, position })),
        };
      }),
    );
    nodes?.tell(this.id, { kind: 'head', head: this.head });
    this.#snapshots.advance(this.state, this.head);
    return true;
  }

  /** Says whether it found any that were not known. */
  async #findRepeats(jobs: Job[]): Promise<boolean> {
    let found = false;
    for (const job of jobs) {
      if (!job.origin || job.repeat) continue;
      if (await this.#services.store.hasCommand(this.id, job.origin.seat, job.origin.commandId))
        found = job.repeat = true;
    }
    // Its sender is told that it is done, so must have been shown that.
    if (found) await this.#catchUp();
    return found;
  }

  /** Shows what other nodes have stored, and says whether there was any. */
  async #catchUp(): Promise<boolean> {
    const { store } = this.#services;
    const head = (await store.heads([this.id])).get(this.id) ?? 0;
    if (head === this.head) return false;
    if (head === 0) {
      this.gone = true;
      this.broadcaster.disperse(DELETED);
    } else if (head < this.head) throw new Error('The stored log has gone backwards.');
    else this.#show(await advancesOf(store, this, head));
    return true;
  }

  #show(advances: Advance[]): void {
    for (const advance of together(advances)) {
      [this.state, this.head, this.#playedAt] = [advance.state, advance.head, advance.at];
      try {
        const passages = this.broadcaster.show(advance);
        this.archive.add(
          advance.head,
          passages.map((passage) => summaryOf(this.rules, passage)),
        );
      } catch (error) {
        // It is stored, so the sender must not be told otherwise.
        this.#services.metrics.failures.inc({ part: 'view' });
        this.#services.log.error({ err: error, table: this.id }, 'a view failed');
      }
    }
    this.gmWatch.follow({ room: this.state.room });
    this.texts.tidy(this.state.room);
  }
}
