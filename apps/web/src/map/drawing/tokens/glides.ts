import { sameCell, type Point } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { cubicOut } from 'svelte/easing';
import type { Piece } from '../pieces.ts';

const MOVE_MS = 240;
/** Just long enough to smooth over the gaps between reports of someone else's drag. */
const FOLLOW_MS = 110;

interface Glide {
  from: Point;
  to: Point;
  start: number;
  duration: number;
}

const isOver = ({ start, duration }: Glide, now: number): boolean => now >= start + duration;

function placeOf(glide: Glide, now: number): Point {
  const { from, to, start, duration } = glide;
  if (isOver(glide, now)) return to;
  const share = cubicOut((now - start) / duration);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Eases each token from where it was last drawn to where it now belongs. */
export class Glides {
  #glides = new Map<CreatureId, Glide>();
  #resting: readonly Piece[] | undefined;

  /** The pieces as they are to be drawn: the very same list once all are at rest. */
  advance(
    pieces: readonly Piece[],
    now: number,
    jumps: (piece: Piece) => boolean,
  ): readonly Piece[] {
    if (pieces === this.#resting) return pieces;
    const former = this.#glides;
    this.#glides = new Map();
    const shown = pieces.map((piece) => {
      let glide = former.get(piece.creature.id);
      if (!glide || jumps(piece)) {
        glide = { from: piece.at, to: piece.at, start: now, duration: 0 };
      } else if (!sameCell(glide.to, piece.at)) {
        const duration = piece.dragged ? FOLLOW_MS : MOVE_MS;
        glide = { from: placeOf(glide, now), to: piece.at, start: now, duration };
      }
      this.#glides.set(piece.creature.id, glide);
      return isOver(glide, now) ? piece : { ...piece, at: placeOf(glide, now) };
    });
    this.#resting = shown.every((piece, index) => piece === pieces[index]) ? pieces : undefined;
    return this.#resting ?? shown;
  }
}
