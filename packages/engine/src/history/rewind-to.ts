import type { ActionId, Refused } from '@dodeca/protocol';
import { refuse } from '../refusal.ts';
import type { RuleSet } from '../rule-set.ts';
import type { TableState } from '../state.ts';
import { transact } from '../transact.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';
import type { Step } from './state.ts';
import { reverse, undoingTo } from './undoing.ts';

/** An earlier point of the table, as its log has it. */
export interface Past {
  state: TableState;
  /** The actions that stood at that point. */
  stood: ReadonlySet<ActionId>;
  /** Those that stand now, with no inverses. The history itself holds only the latest. */
  standing: Step[];
}

/** Puts the game as it was at any point, however long ago. It can be redone like any rewind. */
export function rewindTo(
  rules: RuleSet,
  state: TableState,
  past: Past,
  chance: Chance,
): Decision | Refused {
  const tx = new Transaction(rules, state, null, chance);
  return transact(tx, () => {
    const { done } = state.history;
    const recent = new Set(done.map(({ action }) => action));
    const all = [...past.standing.filter(({ action }) => !recent.has(action)), ...done];
    const standing = new Set(all.map(({ action }) => action));
    const gone = all.filter(({ action }) => !past.stood.has(action));
    const restored = past.state.history.done.filter(({ action }) => !standing.has(action));
    const undoing = { ...undoingTo(tx.game, past.state.game, gone), restored };
    if (undoing.wrote.length + gone.length + restored.length === 0)
      refuse('The game already stands as it did then.');
    // A redo goes by the name of an action, and a rewind into an undone past may take none back.
    if (gone.length === 0)
      undoing.steps = [
        {
          action: tx.id,
          label: 'The game as it was',
          toldParty: false,
          inverse: [],
          forgotten: true,
        },
      ];
    reverse(tx, { type: 'undone', undoing }, { type: 'relisted', steps: restored, standing: true });
  });
}
