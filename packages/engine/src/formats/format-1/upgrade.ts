// Format 1 stored the inverse of each step, and each undo as patches. The upgrade carries the state
// along, names what each undo reversed, and checks that this gives the game that the patches gave.

import { type ActionId, applyPatches, changedKeys, type Patch, sameJson } from '@dodeca/protocol';
import { freeze } from 'immer';
import type { TableEvent } from '../../assembly/features.ts';
import { type Reversal, undoingOf } from '../../history/reversals.ts';
import { sparedOf } from '../../history/spared.ts';
import type { Typed } from '../../kernel/events.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Game, TableState } from '../../kernel/state.ts';
import { isCursor } from '../../kernel/steps/cursor.ts';
import { actionsOf } from '../../kernel/steps/step.ts';
import { ownerOf } from '../../table/seats/seat.ts';
import { Playback } from '../playback.ts';
import type { Beside, Upgrade } from '../upgrade.ts';
import { isOld, isOldRewind, type OldEvent, type OldStep, type OldUndoing } from './events.ts';
import { MapNotes, pageOfHandout } from './journal.ts';
import { rewindFinder } from './rewinds.ts';

const pathsIn = (steps: OldStep[]): Set<string> =>
  new Set(steps.flatMap(({ inverse }) => inverse.map(([path]) => String(path))));

/** Its steps have only the patches that it applied, so the rest is what it spared. */
function undoOf({ history: { done } }: TableState, { steps }: OldUndoing): Reversal {
  const [actions, applied] = [actionsOf(steps), pathsIn(steps)];
  const own = done.filter(({ action }) => actions.includes(action));
  const spared = sparedOf(
    own.flatMap(({ inverse }) => inverse.filter(([path]) => !applied.has(String(path)))),
  );
  const first = done.at(-own.length);
  return !spared && actions.length > 1 && first && first === own[0]
    ? { type: 'undone-since', action: first.action }
    : { type: 'undone', actions, ...(spared && { spared }) };
}

function differing<Part>(
  now: Record<string, Part>,
  wanted: Record<string, Part>,
): Record<string, Part | null> {
  const ids = changedKeys(now, wanted).filter((id) => !sameJson(now[id], wanted[id]));
  return Object.fromEntries(ids.map((id) => [id, wanted[id] ?? null]));
}

/** After rewinds upon rewinds, format 1 could list steps out of order, and undo them into a game that no name gives. */
const restatement = ({ game, history }: TableState, wanted: Game): TableEvent[] => [
  {
    type: 'game-restated',
    ...wanted,
    creatures: differing(game.creatures, wanted.creatures),
    scenes: differing(game.scenes, wanted.scenes),
  },
  { type: 'forgotten', done: history.done.length, undone: history.undone.length },
];

class Upgrader {
  readonly #targets: Map<number, number>;
  readonly #playback: Playback;
  readonly #notes = new MapNotes();
  /** What could be redone. A redo named a rewind by any action that it took back, however old. */
  #undoings: { actions: Set<ActionId>; rewind?: string }[] = [];
  /** Of the commit in hand. */
  #events: Typed[] = [];

  constructor(rules: RuleSet, targets: Map<number, number>) {
    this.#targets = targets;
    this.#playback = new Playback(rules, targets.values());
  }

  upgrade(commit: Typed[], beside: Beside): Typed[] {
    const before = this.#playback.state;
    this.#events = [];
    for (const event of commit) {
      if (isOld(event)) this.#add(event, commit, beside);
      else this.#events.push(event);
    }
    // The playback keeps the old notes, as the patches that it is checked against do.
    this.#playback.add(freeze(this.#events, true));
    const { room, game } = this.#playback.state;
    return [
      ...this.#events.map((event) => this.#notes.withPins(event as TableEvent)),
      ...this.#notes.written(before.game, game, ownerOf(room)?.id ?? '', beside),
    ];
  }

  #add(event: OldEvent, commit: Typed[], beside: Beside): void {
    if (event.type === 'step-recorded') this.#step(event.step, commit);
    else if (event.type === 'undone') this.#undo(event.undoing, commit as TableEvent[]);
    else if (event.type === 'redone') this.#redo(event.action, event.patches);
    else if (event.type === 'handout-set') {
      const gm = ownerOf(this.#playback.state.room)?.id;
      const page = event.handout && pageOfHandout(event.handout, gm, beside);
      const set: TableEvent = { type: 'pages-set', pages: { [event.id]: page } };
      this.#events.push(set);
    }
  }

  /** Nothing in format 1 says whether anything has come of a move since, so none can be taken back. */
  #step({ inverse, harmless: _, ...step }: OldStep, commit: Typed[]): void {
    const events = this.#events;
    if (commit.some(({ type }) => type === 'undone' || type === 'redone')) {
      const base = applyPatches(this.#now().game, inverse);
      let begins = events.findLastIndex(({ type }) => /done|rewound|step-recorded/.test(type)) + 1;
      const isBase = (): boolean =>
        sameJson(this.#playback.after(events.slice(0, begins)).game, base);
      while (begins < events.length && !isBase()) begins++;
      events.splice(begins, 0, { type: 'step-begun' });
    }
    const recorded: TableEvent = { type: 'step-recorded', step };
    events.push(recorded);
  }

  #undo(undoing: OldUndoing, commit: TableEvent[]): void {
    const { steps, restored, wrote } = undoing;
    const actions = new Set(actionsOf(steps));
    if (!restored) {
      this.#undoings.push({ actions });
      this.#reverse(undoOf(this.#now(), undoing), wrote);
      return;
    }
    // Its entries in the feed have the id of its command, as this event does.
    const id = commit.find((event) => event.type === 'stepped')?.step ?? '';
    const to = this.#targets.get(this.#playback.position + 1) ?? 0;
    const toldParty = [...steps, ...restored].some((step) => step.toldParty);
    this.#undoings.push({ actions, rewind: id });
    this.#reverse({ type: 'rewound', to, id, actions: actions.size, toldParty }, wrote);
  }

  #redo(named: ActionId, patches: Patch[]): void {
    const action = this.#undoings.find(({ actions }) => actions.has(named))?.rewind ?? named;
    this.#undoings = this.#undoings.filter(({ actions }) => !actions.has(named));
    const { redo = [] } = undoingOf(this.#now().history, action) ?? {};
    const spared = sparedOf(patches.some(isCursor) ? [] : redo.filter(isCursor));
    this.#reverse({ type: 'redone', action, ...(spared && { spared }) }, patches);
  }

  #reverse(event: Reversal, patches: Patch[]): void {
    const before = this.#now();
    const wanted = applyPatches(before.game, patches);
    this.#events.push(...(this.#gives(event, wanted) ? [event] : restatement(before, wanted)));
  }

  #gives(event: Reversal, wanted: Game): boolean {
    try {
      return sameJson(this.#playback.after([...this.#events, event]).game, wanted);
    } catch {
      // It names what the history does not hold.
      return false;
    }
  }

  #now(): TableState {
    return this.#playback.after(this.#events);
  }
}

export function fromFormat1(rules: RuleSet): Upgrade {
  const targets = new Map<number, number>();
  const find = rewindFinder(rules, targets);
  let lastRewind = 0;
  return {
    surveys: [
      (commit, position) => {
        if (commit.some(isOldRewind)) lastRewind = position;
      },
      (commit, position) => {
        if (position <= lastRewind) find(commit, position);
      },
    ],
    begin() {
      const upgrader = new Upgrader(rules, targets);
      return (commit, beside) => upgrader.upgrade(commit, beside);
    },
  };
}
