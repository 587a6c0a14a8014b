import {
  boxAround,
  boxOf,
  cellCentre,
  clamp,
  grown,
  middleOf,
  type Box,
  type Layout,
  type Point,
  type Size,
} from '@dodeca/maps';
import { isMember } from '@dodeca/protocol';
import { aimedAt, CELL, seenThrough, type Camera, type Inset } from './camera.ts';
import type { Piece } from './pieces.ts';

/** The smallest cell at which tokens can be told apart and tapped. */
export const USABLE_CELL = 26;
const LEAST_CLEARING = 40;

/** The pixels that no panel covers. Panels that would leave next to nothing are ignored. */
export function clearing({ width, height }: Size, inset: Inset): Box {
  const across = width - inset.left - inset.right >= LEAST_CLEARING;
  const down = height - inset.top - inset.bottom >= LEAST_CLEARING;
  return {
    left: across ? inset.left : 0,
    right: across ? width - inset.right : width,
    top: down ? inset.top : 0,
    bottom: down ? height - inset.bottom : height,
  };
}

export const wholeMap = (layout: Layout): Box => grown(boxOf(layout), 0.3);

/** Some cells, with room for the name plates of tokens on them. */
export const aroundCells = (cells: readonly Point[]): Box =>
  grown(boxAround(cells.map(cellCentre)), 1.25);

export function fitted(subject: Box, clear: Box, largestCell: number): Camera {
  const cell = Math.min(
    (clear.right - clear.left) / (subject.right - subject.left),
    (clear.bottom - clear.top) / (subject.bottom - subject.top),
  );
  return aimedAt(middleOf(subject), middleOf(clear), clamp(cell, CELL.least, largestCell));
}

/** Pans no further than it takes to show the subject, or to centre one that is too big. */
export function revealing(camera: Camera, subject: Box, clear: Box): Camera {
  const seen = seenThrough(camera, clear);
  const shift = (least: number, most: number): number =>
    least > most ? (least + most) / 2 : clamp(0, least, most);
  return {
    x: camera.x - shift(subject.right - seen.right, subject.left - seen.left) * camera.cell,
    y: camera.y - shift(subject.bottom - seen.bottom, subject.top - seen.top) * camera.cell,
    cell: camera.cell,
  };
}

export function shows(camera: Camera, subject: Box, clear: Box): boolean {
  const seen = grown(seenThrough(camera, clear), 0.01);
  return (
    seen.left <= subject.left &&
    seen.top <= subject.top &&
    seen.right >= subject.right &&
    seen.bottom >= subject.bottom
  );
}

export interface Shot {
  /** What it sets out to show. */
  subject: Box;
  camera: Camera;
}

export const shotOf = (subject: Box, clear: Box): Shot => ({
  subject,
  camera: fitted(subject, clear, CELL.usual * 1.25),
});

/** The tokens, or where they will arrive, at a size that can be played; above all one's own. */
export function openingShot(
  layout: Layout,
  pieces: readonly Piece[],
  clear: Box,
  veiled = false,
): Shot {
  const open = veiled
    ? pieces.filter(({ creature }) => !creature.hidden || isMember(creature))
    : pieces;
  // A GM who is preparing a scene wants all of it.
  if (veiled && open.length === 0) return shotOf(wholeMap(layout), clear);

  const sides = new Set(open.map(({ creature }) => isMember(creature)));
  const starts = sides.size < 2 && !veiled ? Object.values(layout.starts) : [];
  const subject = aroundCells([...starts, ...open.map(({ at }) => at)]);
  const cell = Math.max(
    USABLE_CELL,
    fitted(veiled ? grown(subject, sides.size < 2 ? 3 : 0.5) : subject, clear, CELL.usual).cell,
  );
  const camera = aimedAt(middleOf(subject), middleOf(clear), cell);
  const own = open.filter(({ movable }) => movable).map(({ at }) => at);
  return { subject, camera: own.length > 0 ? revealing(camera, aroundCells(own), clear) : camera };
}
