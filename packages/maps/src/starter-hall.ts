import { several, firelight } from './furnishing.ts';
import type { Point } from './geometry/points.ts';
import { circle, polygon, rectangle } from './geometry/shapes.ts';
import { TORCHLIGHT } from './layout.ts';
import type { Plan } from './plan.ts';

const BRAZIERS: Point[] = [
  [7.5, 4.5],
  [7.5, 10.5],
  [17.5, 4.5],
  [17.5, 10.5],
  [10.9, 2.5],
  [14.1, 2.5],
  [12.5, 11.5],
  [21.5, 5.5],
  [21.5, 9.5],
  [4.5, 1.5],
  [4.5, 10.5],
  [23.5, 0.5],
  [21.5, 14.5],
];

/** A pillared throne hall with a shrine, a guardroom, a cistern, a treasury and a crypt. */
export const STARTER_PLAN: Plan = {
  width: 26,
  height: 15,
  floor: [
    // The hall, its throne bay and its shrine
    polygon([7, 3], [19, 3], [20, 4], [20, 11], [19, 12], [7, 12], [6, 11], [6, 4]),
    polygon([19, 5], [23, 5], [24.5, 6.5], [24.5, 8.5], [23, 10], [19, 10]),
    circle([12.5, 3], 2.5),
    // The way in, with the guardroom and the cistern on either hand
    rectangle([0, 7], [7, 8]),
    rectangle([3, 4], [4, 11]),
    rectangle([1, 1], [5, 5]),
    circle([3.2, 12], 2.6),
    // The treasury
    polygon([17, 4], [17, 1], [22, 1], [22, 2], [18, 2], [18, 4]),
    rectangle([21, 0], [26, 3]),
    // The crypt, and a stair to whatever lies below
    rectangle([13, 11], [14, 14]),
    rectangle([9, 13], [22, 14]),
    rectangle([21, 12], [26, 15]),
  ],
  water: [circle([3.2, 12.3], 1.15)],
  doors: [
    { line: [6, 7, 6, 8], kind: 'door', open: true },
    { line: [3, 5, 4, 5], kind: 'door', open: false },
    { line: [17, 3, 18, 3], kind: 'door', open: false },
    { line: [21, 1, 21, 2], kind: 'door', open: false },
    { line: [13, 12, 14, 12], kind: 'door', open: false },
    { line: [21, 13, 21, 14], kind: 'door', open: true },
  ],
  stairs: [
    { line: [2.5, 7.5, 0, 7.5], width: 1 },
    { line: [11.5, 13.5, 9, 13.5], width: 1 },
  ],
  props: [
    { kind: 'mosaic', at: [12.5, 7.5] },
    { kind: 'dais', at: [22.5, 7.5] },
    { kind: 'carpet', at: [19.3, 7.5] },
    { kind: 'throne', at: [22.6, 7.5] },
    { kind: 'statue', at: [12.5, 1.6] },
    ...several('pillar', [9.5, 4.5], [15.5, 4.5], [9.5, 10.5], [15.5, 10.5]),
    ...several('brazier', ...BRAZIERS),
    ...several('rubble', [19.2, 4.3], [8.3, 11.4], [17.4, 13.5], [1.6, 11.1]),
    { kind: 'bones', at: [19.1, 10.6], turn: 25 },
    { kind: 'bones', at: [22.6, 13.6], turn: -50 },
    { kind: 'urn', at: [8.5, 3.45], turn: -30 },
    { kind: 'table', at: [2.5, 2.7], turn: 8 },
    ...several('barrel', [1.45, 4.5], [2.15, 4.58], [1.45, 1.45]),
    { kind: 'crate', at: [4.5, 3.6], turn: -10 },
    { kind: 'chest', at: [25.4, 1.5], turn: 90 },
    { kind: 'chest', at: [23.6, 2.5], turn: 172 },
    { kind: 'crate', at: [25.45, 2.5], turn: 6 },
    { kind: 'urn', at: [22.3, 0.5], turn: 20 },
    { kind: 'web', at: [26, 0], turn: 90 },
    { kind: 'web', at: [26, 15], turn: 180 },
    { kind: 'coffin', at: [23.5, 12.95] },
    { kind: 'coffin', at: [24.9, 12.95] },
  ],
  lights: [
    ...BRAZIERS.map(firelight),
    { at: [12.5, 7.5], radius: 8, color: TORCHLIGHT, flame: false },
  ],
  starts: { party: [8, 7], foes: [16, 7] },
};
