import { cellCentre, type Point } from '@dodeca/maps';
import type { TableView } from '@dodeca/protocol';

/** Half the width of a short label, in cells. */
const HALF_LABEL = 0.6;

/** A label lies over the tokens and takes their presses, so it gives way to one that stands there. */
export const hasRoomForLabel = ({ tokens, creatures }: TableView, [x, y]: Point): boolean =>
  Object.entries(tokens).every(([id, at]) => {
    const [[across, down], half] = [cellCentre(at), (creatures[id]?.size ?? 1) / 2];
    return Math.abs(across - x) >= half + HALF_LABEL || Math.abs(down - y) >= half;
  });
