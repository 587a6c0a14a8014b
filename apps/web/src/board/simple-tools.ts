import { boxAround, cellCentre, holds, offset, snapped, type Grid, type Point } from '@dodeca/maps';
import { rulerMark } from '../map/marks/ruler.ts';
import type { Piece } from '../map/pieces.ts';
import { pieceAt } from '../map/tokens/stacking.ts';
import type { MapTool, Stroke } from '../map/tool.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';
import type { Signals } from './signals.svelte.ts';

export function boxSelect(top: Tabletop, pieces: () => Piece[], done: () => void): MapTool {
  return {
    preview: ({ from, to, isTap }) =>
      isTap ? [] : [{ form: 'box', points: [from, to], ink: 'gold', wash: true }],
    finish({ from, to, isTap, reach }) {
      const own = pieces().filter(({ movable }) => movable);
      if (isTap) {
        const piece = pieceAt(own, from, reach);
        if (piece) top.select(piece.creature.id, true);
        return;
      }
      top.selection = own
        .filter(({ at }) => holds(boxAround([from, to]), cellCentre(at)))
        .map(({ creature }) => creature.id);
      done();
    },
  };
}

export function ruler(grid: Grid, signals: Signals): MapTool {
  const endsIn = ({ from, to, free }: Stroke): [Point, Point] => {
    const centre = (at: Point): Point =>
      free ? at : cellCentre(snapped(grid, offset(at, [-0.5, -0.5])));
    return [centre(from), centre(to)];
  };
  return {
    preview: (stroke) =>
      stroke.isTap ? [] : [rulerMark(stroke.free ? 'none' : grid, endsIn(stroke))],
    follow: (stroke) => signals.measure(stroke && endsIn(stroke)),
  };
}
