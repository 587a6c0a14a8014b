import { cellCentre, straightDistance, type Point } from '@dodeca/maps';
import { isMember } from '@dodeca/protocol';
import type { Piece } from '../pieces.ts';

/** In cells. */
export const TOKEN_RADIUS = 0.52;

export const radiusOf = ({ creature }: Piece): number => TOKEN_RADIUS + (creature.size - 1) / 2;

export const isFallen = (piece: Piece): boolean => piece.creature.footing !== 'standing';

/** Higher tokens lie on top, are picked first and keep their name plates longest. */
export function prominence(piece: Piece): number {
  if (piece.dragged) return 6;
  if (isFallen(piece)) return piece.selected ? 1 : 0;
  if (piece.acting) return 5;
  if (piece.selected || piece.targeted) return 4;
  return isMember(piece.creature) ? 3 : 2;
}

export const bottomFirst = (pieces: readonly Piece[]): Piece[] =>
  pieces.toSorted((a, b) => prominence(a) - prominence(b));

/** The token nearest to a place, if that is within `reach` cells or a `share` of its radius; of a stack, the top one. */
export function pieceAt(
  pieces: readonly Piece[],
  place: Point,
  reach: number,
  share = 1,
): Piece | undefined {
  let nearest: Piece | undefined;
  let least = Infinity;
  for (const piece of bottomFirst(pieces)) {
    const distance = straightDistance(cellCentre(piece.at), place);
    if (distance <= Math.min(least, Math.max(reach, radiusOf(piece) * share)))
      [nearest, least] = [piece, distance];
  }
  return nearest;
}
