import {
  isExplored,
  isTokenShown,
  lookout,
  type RuleSet,
  sceneOf,
  type Seat,
  type TableState,
} from '@dodeca/engine';
import type { Drag, Signal } from '@dodeca/protocol';

// Who may be shown a drag or a signal. Neither is ever stored.

const EVERYONE = ['gm', 'party'];

/** A monster that is dragged out of sight drops from the players' view of the drag, as if it had been put down. */
export function dragForParty(rules: RuleSet, { game }: TableState, drag: Drag): Drag | null {
  const creature = game.creatures[drag.creature];
  if (!creature || !game.mapShown || !isTokenShown(creature, 'party')) return null;
  const seen =
    !drag.at || creature.side === 'party' || lookout(rules, game)(drag.at, creature.size);
  return seen ? drag : { ...drag, at: null };
}

export function roomsForSignal({ game }: TableState, sender: Seat, signal: Signal): string[] {
  if (signal.kind === 'gather' && sender.role !== 'gm') return [];
  if (signal.scene !== game.scene || !game.mapShown) return sender.role === 'gm' ? ['gm'] : [];
  // What the GM measures under the fog would tell what lies there.
  const ends = signal.kind === 'ruler' && sender.role === 'gm' ? (signal.ends ?? []) : [];
  return ends.every((end) => isExplored(sceneOf(game), end)) ? EVERYONE : ['gm'];
}
