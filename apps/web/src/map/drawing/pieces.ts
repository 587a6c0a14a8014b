import type { Point } from '@dodeca/maps';
import type { CreatureId, CreatureView, Side } from '@dodeca/protocol';

/** A creature's token, with all that decides how it is drawn. */
export interface Piece {
  creature: CreatureView;
  at: Point;
  movable: boolean;
  selected: boolean;
  acting: boolean;
  targeted: boolean;
  /** Someone else is dragging it; `at` is then fractional. */
  dragged: boolean;
  /** Those for whom it stands, if it is a group's marker on a region. */
  members?: CreatureId[];
}

export interface Arrow {
  from: CreatureId;
  to: CreatureId;
  side: Side;
  planned: boolean;
}

/** Pops on its token when its id first appears, and stays while it is listed. */
export interface Blow {
  id: string;
  creature: CreatureId;
  text: string;
  tone: 'hit' | 'miss' | 'heal';
}

/** Those that move with a token: the whole selection, if it is part of that. */
export function companions(pieces: readonly Piece[], creature: CreatureId): Piece[] {
  const lead = pieces.find((piece) => piece.creature.id === creature);
  return pieces.filter(
    (piece) => piece === lead || (lead?.selected && piece.selected && piece.movable),
  );
}
