import type { Changes, Patch, TableView } from '@dodeca/protocol';
import { AUDIENCES } from '../kernel/audiences.ts';
import { isSplit } from '../kernel/groups.ts';
import { type Listener, readersAt } from '../kernel/readers.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import type { Viewer } from './projector.ts';
import { tableViewer } from './table-view.ts';

/** What one commit changed in one view. */
export interface ViewStep {
  before: TableView;
  after: TableView;
  patches: Patch[];
}

/** Keeps up everyone's view of a table: the GM's, and the party's or, while that is split, each reader's. */
export class Watchers {
  readonly #rules: RuleSet;
  readonly #viewers = new Map<Listener, Viewer<TableView>>();
  #state: TableState;

  constructor(rules: RuleSet, state: TableState) {
    this.#rules = rules;
    this.#state = state;
  }

  viewOf(listener: Listener): TableView {
    const isOwn = listener === 'gm' || isSplit(this.#state.game);
    return this.#viewer(isOwn ? listener : 'party').view;
  }

  /** It has either `party` or the readers. */
  step(state: TableState, changes?: Changes): Record<Listener, ViewStep> {
    const isWhole = !isSplit(this.#state.game) && !isSplit(state.game);
    const listeners = isWhole ? AUDIENCES : ['gm', ...readersAt(state.room)];
    const steps: Record<Listener, ViewStep> = {};
    for (const listener of listeners) {
      const viewer = this.#viewer(listener);
      const [before, patches] = [viewer.view, viewer.step(state, changes)];
      steps[listener] = { before, after: viewer.view, patches };
    }
    for (const listener of this.#viewers.keys())
      if (!steps[listener]) this.#viewers.delete(listener);
    this.#state = state;
    return steps;
  }

  #viewer(listener: Listener): Viewer<TableView> {
    const viewer = this.#viewers.get(listener) ?? tableViewer(this.#rules, listener, this.#state);
    this.#viewers.set(listener, viewer);
    return viewer;
  }
}
