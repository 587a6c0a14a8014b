import { isInside, type Point, stepped } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { type Binding, TYPING, withCtrl } from '../../ui/keys.svelte.ts';
import { companions, type Piece } from '../drawing/pieces.ts';
import type { Selection } from '../selection.svelte.ts';
import type { MapDesk } from './map-desk.svelte.ts';

export const STEPS = [
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
] as const;

/** Where the focus keeps the keys from the map. */
export const OFF_THE_MAP = `${TYPING}, [role="tablist"], [aria-haspopup]`;

interface Keyed {
  top: Tabletop;
  desk: MapDesk;
  selection: Selection;
  pieces: Piece[];
  move(moves: { creature: CreatureId; to: Point }[]): void;
}

/** The token with the focus, or else the selection, or else a player's own hero. */
function movers({ top, selection, pieces }: Keyed, target: EventTarget | null): Piece[] {
  const focused = target instanceof Element && target.getAttribute('data-creature');
  if (focused) return companions(pieces, focused).filter(({ movable }) => movable);
  const ids =
    selection.ids.length > 0 || top.gm ? selection.ids : top.mine.slice(0, 1).map(({ id }) => id);
  return pieces.filter(({ creature, movable }) => movable && ids.includes(creature.id));
}

function walk(keyed: Keyed, by: Point, target: EventTarget | null): boolean {
  const layout = keyed.top.table.scene?.layout;
  // The arrows are then the area's.
  if (!layout || keyed.desk.mode === 'area') return false;
  const moves = movers(keyed, target).map(({ creature, at, dragged }) => ({
    creature: creature.id,
    // In someone else's hand it is drawn between cells, where it does not stand.
    to: stepped(layout.grid, (dragged && keyed.top.table.tokens[creature.id]) || at, by),
  }));
  if (!moves[0]) return false;
  if (moves.every(({ to }) => isInside(layout, to))) keyed.move(moves);
  keyed.desk.map?.reveal(moves[0].to);
  return true;
}

/** Everyone's. The GM has more, in `GmKeys`. */
export function mapKeys(keyed: Keyed): Binding[] {
  const { top, desk } = keyed;
  const bindings = STEPS.map(([key, by]): Binding => ({
    keys: [key, `Shift+${key}`],
    act: ({ target }) => walk(keyed, by, target),
  }));
  if (desk.mode !== 'select')
    bindings.push({ keys: ['Escape'], act: () => (desk.mode = 'select') });
  const action = top.gm ? undefined : top.seat?.takeBack?.action;
  if (action)
    bindings.push({ keys: withCtrl('Z'), act: () => top.send({ type: 'take-back', action }) });
  return bindings;
}
