import { isInside, type Point, stepped } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { companions, type Piece } from '../map/pieces.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';
import type { MapDesk } from './map-desk.svelte.ts';

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** These have their own use for the keys. */
const CLAIMED =
  'input, textarea, select, [role="dialog"], [role="menu"], [role="tablist"], [aria-haspopup]';

export interface Keyed {
  top: Tabletop;
  desk: MapDesk;
  pieces: Piece[];
  move(moves: { creature: CreatureId; to: Point }[]): void;
}

let copied: CreatureId[] = [];

/** The token with the focus, or else the selection, or else a player's own hero. */
function movers({ top, pieces }: Keyed, target: Element): Piece[] {
  const focused = target.getAttribute('data-creature');
  if (focused) return companions(pieces, focused).filter(({ movable }) => movable);
  const ids =
    top.selection.length > 0 || top.gm ? top.selection : top.mine.slice(0, 1).map(({ id }) => id);
  return pieces.filter(({ creature, movable }) => movable && ids.includes(creature.id));
}

export function mapKey(event: KeyboardEvent, keyed: Keyed): void {
  const { top, desk } = keyed;
  const { target, key } = event;
  const layout = top.table.scene?.layout;
  if (
    !layout ||
    !(target instanceof Element) ||
    target.closest(CLAIMED) ||
    event.altKey ||
    event.defaultPrevented
  )
    return;
  const [by, chord] = [STEPS[key], event.ctrlKey || event.metaKey];
  const creatures = top.selected.map(({ id }) => id);
  const undo = top.gm?.[event.shiftKey ? 'redo' : 'undo'];

  if (by && !chord) {
    const moves = movers(keyed, target).map(({ creature, at }) => ({
      creature: creature.id,
      to: stepped(layout.grid, at, by),
    }));
    if (!moves[0]) return;
    if (moves.every(({ to }) => isInside(layout, to))) keyed.move(moves);
    desk.map?.reveal(moves[0].to);
  } else if (key === 'Escape' && desk.mode !== 'select') desk.mode = 'select';
  else if (chord && key.toLowerCase() === 'z' && undo)
    void top.send({ type: event.shiftKey ? 'redo' : 'undo', action: undo.action });
  else if (chord && key === 'z' && top.seat?.takeBack)
    void top.send({ type: 'take-back', action: top.seat.takeBack.action });
  else if (!top.gm) return;
  else if ((key === 'Delete' || key === 'Backspace') && creatures.length > 0)
    void top.send({ type: 'remove', creatures });
  else {
    if (chord && key === 'c') copied = getSelection()?.isCollapsed ? creatures : [];
    if (chord && key === 'v' && copied.length > 0)
      void top.send({ type: 'copy', creatures: copied });
    return;
  }
  event.preventDefault();
}
