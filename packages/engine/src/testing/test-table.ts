import { LinkedText } from '@dodeca/journal';
import type {
  Answer,
  Command,
  CommandOf,
  FeedEntry,
  Refused,
  SeatId,
  SeatView,
  Side,
  TableView,
} from '@dodeca/protocol';
import { decide, perform } from '../assembly/decide.ts';
import type { TableEvent } from '../assembly/features.ts';
import { fold } from '../assembly/fold.ts';
import { openTable } from '../assembly/opening.ts';
import { FOE, newCreature } from '../game/creatures/placing.ts';
import type { Audience } from '../kernel/audiences.ts';
import { stateOf } from '../kernel/focus.ts';
import { type Listener, lookedAt } from '../kernel/readers.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature, TableState } from '../kernel/state.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Environment } from '../kernel/environment.ts';
import type { Operation } from '../kernel/transaction.ts';
import { takeSeat } from '../table/seats/arrivals.ts';
import type { Viewer } from '../views/projector.ts';
import { seatViewer } from '../views/seat-view.ts';
import { tableViewer } from '../views/table-view.ts';
import { ScriptedDice, taggedEnvironment } from './environment.ts';

/** The real engine behind a table that tests can talk to in the game's words. */
export class TestTable<Sheet = unknown, World = unknown> {
  readonly rules: RuleSet;
  readonly dice: ScriptedDice;
  readonly gm: SeatId;
  readonly log: TableEvent[][] = [];
  readonly feed: Record<Audience, FeedEntry[]> = { gm: [], party: [] };
  readonly decisions: Decision[] = [];
  readonly texts = new Map<string, string>();
  state!: TableState<Sheet, World>;
  #commands = 0;
  readonly #viewers: Record<Listener, ReturnType<typeof tableViewer>> = {};
  readonly #seatViewers: Record<SeatId, ReturnType<typeof seatViewer>> = {};

  /** Without a seed, every die must be scripted. */
  constructor(rules: RuleSet<Sheet>, seed?: number) {
    this.rules = rules;
    this.dice = new ScriptedDice(seed);
    this.#keep(openTable(rules, 'Test table', { keyHash: 'gm-key' }, this.#env()));
    this.gm = Object.keys(this.state.room.seats)[0]!;
  }

  seat(name: string): SeatId {
    this.perform(takeSeat({ name, keyHash: name }));
    return Object.values(this.state.room.seats).find((seat) => seat.name === name)!.id;
  }

  /** Does what the server would by itself, and gives its answer. */
  attempt(operation: Operation): Answer {
    return this.#keep(perform(this.rules, this.state, operation, this.#env()));
  }

  /** The same, where it must be accepted. */
  perform(operation: Operation): void {
    this.#must(this.attempt(operation));
  }

  /** Sends a command and gives its answer. */
  try(command: Command, seat: SeatId | null = this.gm, env = this.#env()): Answer {
    return this.#keep(decide(this.rules, this.state, seat, command, env));
  }

  /** Sends a command that must be accepted, and must roll exactly the given faces if any. */
  do(command: Command, seat: SeatId = this.gm, faces: number[] = []): void {
    this.dice.faces = [...faces];
    this.#must(this.try(command, seat));
    if (this.dice.faces.length > 0) throw new Error(`Faces left over: ${this.dice.faces.join()}.`);
  }

  /** Brings in a creature with exactly this sheet. */
  add(name: string, side: Side, sheet: Sheet, owner: SeatId | null = null): string {
    const id = `made${this.#commands++}`;
    const color = side === 'party' ? 1 : 0;
    const blueprint = { id: 'made', name, art: 'cowled', sheet };
    const creature = newCreature(id, blueprint, { ...FOE, side, color, owner });
    const at = [3 + Object.keys(this.state.game.creatures).length, 5] as const;
    const events: TableEvent[] = [
      { type: 'placed', scene: this.state.game.scene, arrivals: [{ creature, at }], quietly: true },
    ];
    const state = fold(this.rules, this.state, events);
    this.#keep({ ok: true, state, events, feed: { gm: [], party: [] }, asides: [] });
    return id;
  }

  creature(name: string): Creature<Sheet> {
    const named = ({ game }: TableState<Sheet, World>) =>
      Object.values(game.creatures).find((each) => each.name === name);
    const creature = named(this.open) ?? named(this.state);
    if (!creature) throw new Error(`Nobody is called ${name}.`);
    return creature;
  }

  id(name: string): string {
    return this.creature(name).id;
  }

  /** Plans for creatures by name; `at` is a name, several names, "nearest" or "spread". */
  plan(
    who: string | string[],
    order: { action?: string; at?: string | string[]; words?: string },
  ): void {
    const { at, ...rest } = order;
    const targets: CommandOf<'plan'>['targets'] =
      at === undefined || at === 'nearest' || at === 'spread'
        ? at
        : [at].flat().map((name) => this.id(name));
    const creatures = [who].flat().map((name) => this.id(name));
    this.do({ type: 'plan', round: this.round, creatures, targets, ...rest });
  }

  /** Does one of a creature's deeds. */
  deed(who: string, deed: string, how: { at?: string; words?: string } = {}, faces: number[] = []) {
    const targets = how.at === undefined ? undefined : [this.id(how.at)];
    this.do(
      { type: 'do', creature: this.id(who), deed, targets, words: how.words },
      this.gm,
      faces,
    );
  }

  /** Sends one of the rule set's own commands, which must be accepted. */
  rule(command: object, seat: SeatId = this.gm, faces: number[] = []): void {
    this.do({ type: 'rules', command }, seat, faces);
  }

  next(faces: number[] = []): void {
    this.do({ type: 'next', step: this.open.pending.step }, this.gm, faces);
  }

  /** Answers the one open prompt with an option's id or label. */
  answer(option: string, faces: number[] = [], seat: SeatId = this.gm): void {
    const [prompt] = this.seatView(seat).prompts;
    if (!prompt) throw new Error('No prompt is open.');
    const id = prompt.options.find(({ label }) => label === option)?.id ?? option;
    this.do({ type: 'answer', prompt: prompt.id, option: id }, seat, faces);
  }

  /** The table as the group that the GM is looking at has it. */
  get open(): TableState<Sheet, World> {
    return stateOf(this.rules, this.state, lookedAt(this.state, 'gm')) as TableState<Sheet, World>;
  }

  get round(): number {
    return this.open.game.fight?.round ?? 0;
  }

  get lastAction(): string {
    return this.open.history.done.at(-1)!.action;
  }

  get actions(): string[] {
    return this.open.history.done.slice(-12).map(({ action }) => action);
  }

  view(listener: Listener): TableView {
    return this.#seen((this.#viewers[listener] ??= tableViewer(this.rules, listener, this.state)));
  }

  /** The log of a player or of the spectators, without whispers. */
  heardBy(reader: Listener): FeedEntry[] {
    return this.decisions.flatMap(({ feed, asides }) => [
      ...feed.party,
      ...asides.flatMap(({ channel, entry }) => (channel === `heard:${reader}` ? entry : [])),
    ]);
  }

  seatView(seat: SeatId = this.gm): SeatView {
    return this.#seen((this.#seatViewers[seat] ??= seatViewer(this.rules, seat, this.state)))!;
  }

  #seen<View>(viewer: Viewer<View>): View {
    viewer.step(this.state, this.decisions.at(-1)?.changes);
    return viewer.view;
  }

  #env(): Environment {
    const read = (revisions: string[]) => revisions.map((revision) => this.texts.get(revision)!);
    return {
      ...taggedEnvironment(`c${this.#commands++}`, this.dice.roll),
      texts: {
        read,
        linked: (revisions) => read(revisions).map((text) => new LinkedText(text)),
        room: () => Infinity,
      },
    };
  }

  #keep(result: Decision | Refused): Answer {
    if (!result.ok) return result;
    this.state = result.state as TableState<Sheet, World>;
    for (const [revision, text] of result.texts ?? []) this.texts.set(revision, text);
    this.log.push(result.events);
    this.decisions.push(result);
    this.feed.gm.push(...result.feed.gm);
    this.feed.party.push(...result.feed.party);
    return { ok: true };
  }

  #must(answer: Answer): void {
    if (!answer.ok) throw new Error(`Refused: ${answer.reason}`);
  }
}
