import { cellCentre, grown, holds, MAP_LIMITS, type Box } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { seenThrough, toScreen, type Camera } from '../camera.ts';
import { drawAt, type Pen } from '../pen.ts';
import type { Arrow, Piece } from '../pieces.ts';
import { arrowCurve, clearOfPlates } from './arrow-curve.ts';
import { paintArrow } from './arrows.ts';
import { bottomFirst, isFallen, radiusOf } from './stacking.ts';
import { stampToken } from './stamps.ts';
import { paintActingGlow } from './token.ts';

interface Figures {
  pieces: readonly Piece[];
  arrows: readonly Arrow[];
  /** Name plates, with the ground that each covers, in cells. */
  plates?: { ground: ReadonlyMap<CreatureId, Box>; paint(): void };
}

/** Paints the tokens within a box of pixels, and the arrows between them. */
export function paintFigures(
  pen: Pen,
  { pieces, arrows, plates }: Figures,
  camera: Camera,
  pixels: Box,
): void {
  const centres = new Map(pieces.map(({ creature, at }) => [creature.id, cellCentre(at)]));
  const curves = arrows
    .toSorted((a, b) => Number(b.planned) - Number(a.planned))
    .flatMap((arrow) => {
      const [from, to] = [centres.get(arrow.from), centres.get(arrow.to)];
      const curve = from && to && arrowCurve(from, to);
      if (!curve) return [];
      return {
        arrow,
        curve: clearOfPlates(curve, plates?.ground.get(arrow.from), plates?.ground.get(arrow.to)),
      };
    });
  const paintArrows = (overTokens: boolean): void => {
    for (const { arrow, curve } of curves) {
      if (curve.overTokens === overTokens) paintArrow(pen, camera, arrow, curve);
    }
  };

  const near = grown(seenThrough(camera, pixels), MAP_LIMITS.tokenSize / 2 + 1);
  const isInView = ({ at }: Piece): boolean => holds(near, at);
  const paintTokens = (some: readonly Piece[], paint: (pen: Pen, piece: Piece) => void): void => {
    for (const piece of bottomFirst(some.filter(isInView))) {
      const [centre, radius] = [
        toScreen(camera, cellCentre(piece.at)),
        radiusOf(piece) * camera.cell,
      ];

      drawAt(pen, centre, () => {
        pen.scale(radius, radius);
        paint(pen, piece);
      });
    }
  };

  const underfoot = (piece: Piece): boolean => isFallen(piece) && !piece.dragged;
  const acting = pieces.filter((piece) => piece.acting);
  paintTokens(acting, paintActingGlow);
  paintTokens(pieces.filter(underfoot), stampToken);
  paintArrows(false);
  paintTokens(
    pieces.filter((piece) => !underfoot(piece)),
    stampToken,
  );
  plates?.paint();
  paintArrows(true);
}
