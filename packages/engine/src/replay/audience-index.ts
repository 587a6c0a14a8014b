import {
  type ActionId,
  diff,
  type FeedEntry,
  plainText,
  sameJson,
  type TableView,
} from '@dodeca/protocol';
import type { Audience } from '../kernel/audiences.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import type { UndoStep } from '../kernel/steps/step.ts';
import type { Viewer } from '../views/projector.ts';
import { tableViewer } from '../views/table-view.ts';
import { Ledgers } from './ledgers.ts';
import { factsOf, type Note } from './notes.ts';

export interface Moment {
  position: number;
  at: number;
  label: string;
  action: ActionId | null;
}

/** One commit, as a story needs it. */
export interface Passage {
  position: number;
  at: number;
  before: TableState;
  /** Between the two halves of a correction. */
  undone: TableState | null;
  after: TableState;
  step: UndoStep | undefined;
  feed: FeedEntry[];
}

const CHANGES = {
  asked: 'The table waits for a player',
  fight: 'Plans are made',
  scene: 'The map changes',
  creatures: 'A sheet changes',
  playing: 'The music changes',
  handouts: 'A handout changes',
  name: 'The table is renamed',
  seats: 'Someone leaves the table',
};

/** For a change that the feed is silent about. It must go by the views alone. */
function changeInWords(before: TableView, after: TableView): string {
  if (before.scene?.id !== after.scene?.id) return after.scene?.name ?? 'The map is put away';
  const moved = Object.keys(after.tokens).filter(
    (id) => before.tokens[id] && !sameJson(before.tokens[id], after.tokens[id]),
  );
  if (moved.length > 1) return `${moved.length} tokens move`;
  if (moved[0]) return `${after.creatures[moved[0]]?.name ?? 'A token'} moves`;
  const changed = (Object.keys(CHANGES) as (keyof typeof CHANGES)[]).find(
    (part) => !sameJson(before[part], after[part]),
  );
  return changed ? CHANGES[changed] : 'A setting changes';
}

/** A table's past as one audience saw it. */
export class AudienceIndex {
  readonly moments: Moment[] = [];
  readonly notes: Note[] = [];
  readonly ledgers: Ledgers;
  /** The position of each entry of the feed. */
  readonly entries: number[] = [];
  readonly #reversals: { position: number; actions: ActionId[]; undone: boolean }[] = [];
  readonly #audience: Audience;
  readonly #rules: RuleSet;
  #viewer: Viewer<TableView> | null = null;

  constructor(rules: RuleSet, audience: Audience) {
    this.#audience = audience;
    this.#rules = rules;
    this.ledgers = new Ledgers(rules, audience);
  }

  add({ position, at, before, undone, after, step, feed }: Passage): void {
    const was = this.#viewer?.view;
    const viewer = (this.#viewer ??= tableViewer(this.#rules, this.#audience, after));
    if (undone) viewer.step(undone);
    const base = was && viewer.view;
    viewer.step(after);
    const { view } = viewer;
    // The GM's timeline also has what was done to a scene that is not open.
    const isGmsStep = this.#audience === 'gm' && step !== undefined;
    if (was && feed.length === 0 && !isGmsStep && diff(was, view).length === 0) return;

    const told = feed.find(({ card }) => card) ?? feed[0];
    const own = isGmsStep ? step.label : null;
    const label = told
      ? plainText(told.line)
      : (own ?? (was ? changeInWords(was, view) : 'The table is opened'));
    const [moment, action] = [this.moments.length, step?.action ?? null];
    this.moments.push({ position, at, label, action });
    this.entries.push(...feed.map(() => position));
    this.#reversals.push(
      ...feed.flatMap(({ reverses }) => (reverses ? { ...reverses, position } : [])),
    );
    const undoing = undone ? feed.filter(({ reverses }) => reverses) : [];
    const rest = feed.filter((entry) => !undoing.includes(entry));
    if (undone) this.ledgers.add(before.game, undone.game, undoing, { position, moment, label });
    this.ledgers.add((undone ?? before).game, after.game, rest, { position, moment, label });
    if (!base || !step) return;
    this.notes.push(
      ...factsOf(base, view, feed).map((fact) => ({ ...fact, position, moment, action })),
    );
  }

  /** The actions that this audience had been told were undone. */
  toldUndoneAt(upTo: number): Set<ActionId> {
    const all = new Set<ActionId>();
    for (const { actions, undone } of this.#reversals.filter(({ position }) => position <= upTo)) {
      for (const action of actions) all[undone ? 'add' : 'delete'](action);
    }
    return all;
  }

  /** How many moments there are up to a position. */
  lengthAt(position: number): number {
    return this.moments.findLastIndex((moment) => moment.position <= position) + 1;
  }
}
