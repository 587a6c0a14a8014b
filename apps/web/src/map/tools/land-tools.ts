// Tools that paint the ground outdoors.
import {
  cellCentre,
  circle,
  normalOf,
  offset,
  type Paint,
  placeAround,
  type Point,
  polygon,
  rectangle,
  ringOf,
  type Shape,
  snapped,
  straightDistance,
} from '@dodeca/maps';
import type { Mark } from '../drawing/marks/marks.ts';
import { type MapTool, type Stroke, thinned } from '../drawing/tool.ts';
import { boxTool, paint, roundTool, type Site } from './carving-tools.ts';

export const NIBS = { brush: 'Brush', box: 'Box', circle: 'Circle', lasso: 'Outline' };

export type Nib = keyof typeof NIBS;

/** In cells: a hand's tremor is smaller, and is left out. */
const STEADY = 0.35;

const washOf = (shape: Shape): Mark[] => {
  const ring = ringOf(shape);
  return [{ form: 'path', points: [...ring, ...ring.slice(0, 1)], ink: 'gold', wash: true }];
};

function brushTool(site: Site, what: Paint, width: number): MapTool {
  const lineIn = ({ points, to }: Stroke): Point[] => {
    const kept = thinned(points, STEADY);
    return kept.length > 1 ? [...kept.slice(0, -1), to] : kept;
  };
  return {
    preview: (stroke) => [
      { form: 'path', points: lineIn(stroke), ink: 'gold', breadth: width },
      ...washOf(circle(stroke.to, width / 2)),
    ],
    finish: (stroke) => paint(site, what, [{ kind: 'stroke', points: lineIn(stroke), width }]),
  };
}

const lassoTool = (site: Site, what: Paint): MapTool => ({
  preview: ({ points, isTap }) =>
    isTap ? [] : [{ form: 'path', points, ink: 'gold', wash: true }],
  finish({ points }) {
    const corners = thinned(points, STEADY / 2);
    if (corners.length > 2) paint(site, what, [polygon(...corners)]);
  },
});

export function groundTool(site: Site, what: Paint, nib: Nib, width: number): MapTool {
  if (nib === 'brush') return brushTool(site, what, width);
  return { box: boxTool, circle: roundTool, lasso: lassoTool }[nib](site, what);
}

const COTTAGE = { length: 3, depth: 2 };

/** A drag along its ridge, at any angle. A click builds a cottage. */
function slantedHouse({ from, to, isTap }: Stroke): Shape {
  const isShort = isTap || straightDistance(from, to) < 1;
  const [a, b] = isShort
    ? [offset(from, [-COTTAGE.length / 2, 0]), offset(from, [COTTAGE.length / 2, 0])]
    : [from, to];
  const [across, half] = [normalOf([...a, ...b]), Math.min(3, straightDistance(a, b) / 3)];
  return polygon(
    offset(a, across, -half),
    offset(b, across, -half),
    offset(b, across, half),
    offset(a, across, half),
  );
}

export const HOUSE_PLANS = { box: 'On the grid', slanted: 'At any angle', circle: 'Round' };

export type HousePlan = keyof typeof HOUSE_PLANS;

const shapeTool = (site: Site, shapeOf: (stroke: Stroke) => Shape): MapTool => ({
  preview: (stroke) => washOf(shapeOf(stroke)),
  finish: (stroke) => paint(site, 'house', [shapeOf(stroke)]),
});

export function houseTool(site: Site, plan: HousePlan): MapTool {
  if (plan === 'slanted') return shapeTool(site, slantedHouse);
  if (plan === 'circle') return roundTool(site, 'house');
  const box = boxTool(site, 'house');
  const drawnOut = (stroke: Stroke): Stroke =>
    stroke.isTap
      ? { ...stroke, to: offset(stroke.from, [COTTAGE.length - 1, COTTAGE.depth - 1]) }
      : stroke;
  return {
    preview: (stroke) => box.preview?.(drawnOut(stroke)) ?? [],
    finish: (stroke) => box.finish?.(drawnOut(stroke)),
  };
}

/** On a region: in the cell that is clicked, and larger for a drag. */
export const villageTool = (site: Site): MapTool =>
  shapeTool(site, ({ from, to, free }) => {
    const middle = cellCentre(snapped(free ? 'none' : site.scene.layout.grid, placeAround(from)));
    const half = Math.max(0.5, straightDistance(from, to));
    return rectangle(offset(middle, [-half, -half]), offset(middle, [half, half]));
  });
