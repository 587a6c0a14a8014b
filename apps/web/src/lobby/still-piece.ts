import type { Point } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Piece } from '../map/pieces.ts';

export const stillPiece = (creature: CreatureView, at: Point): Piece => ({
  creature,
  at,
  movable: false,
  selected: false,
  acting: false,
  targeted: false,
  dragged: false,
});
