import type { Point } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Piece } from './pieces.ts';
import { extra, stillPiece } from './still-piece.ts';

/** An unhurt foe as a player sees it, whose id is its name. */
export function piece(
  name: string,
  at: Point,
  marks: Partial<Piece> = {},
  creature: Partial<CreatureView> = {},
): Piece {
  return { ...stillPiece({ ...extra(name), ...creature }, at), ...marks };
}
