import {
  boxAround,
  cellCentre,
  holds,
  type Measures,
  placeAround,
  type Point,
  snapped,
} from '@dodeca/maps';
import { rulerMark } from '../drawing/marks/ruler.ts';
import type { Piece } from '../drawing/pieces.ts';
import { pieceAt } from '../drawing/tokens/stacking.ts';
import type { MapTool, Stroke } from '../drawing/tool.ts';
import type { Selection } from '../selection.svelte.ts';
import type { Signals } from './signals.svelte.ts';

export function boxSelect(selection: Selection, pieces: () => Piece[], done: () => void): MapTool {
  return {
    preview: ({ from, to, isTap }) =>
      isTap ? [] : [{ form: 'box', points: [from, to], ink: 'gold', wash: true }],
    finish({ from, to, isTap, reach }) {
      const own = pieces().filter(({ movable }) => movable);
      if (isTap) {
        const piece = pieceAt(own, from, reach);
        if (piece) selection.toggle(piece.creature.id);
        return;
      }
      selection.ids = own
        .filter(({ at }) => holds(boxAround([from, to]), cellCentre(at)))
        .map(({ creature }) => creature.id);
      done();
    },
  };
}

export function ruler({ grid, scale, diagonals }: Measures, signals: Signals): MapTool {
  const endsIn = ({ from, to, free }: Stroke): [Point, Point] => {
    const centre = (at: Point): Point => (free ? at : cellCentre(snapped(grid, placeAround(at))));
    return [centre(from), centre(to)];
  };
  return {
    preview: (stroke) =>
      stroke.isTap
        ? []
        : [rulerMark({ grid: stroke.free ? 'none' : grid, scale, diagonals }, endsIn(stroke))],
    follow: (stroke) => signals.measure(stroke && endsIn(stroke)),
  };
}
