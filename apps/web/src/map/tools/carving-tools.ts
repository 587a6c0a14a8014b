import {
  cellAt,
  cellCentre,
  chunkAt,
  circle,
  distanceToLine,
  encloses,
  fine,
  housesIn,
  middleOfHouse,
  polygon,
  ringOf,
  ringOfBox,
  rotunda,
  straightDistance,
  type Box,
  type Brushstroke,
  type Fixtures,
  type Paint,
  type Point,
  type Shape,
} from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MapDesk } from '../board/map-desk.svelte.ts';
import { nearestOf } from '../drawing/nearest.ts';
import type { MapTool, Stroke } from '../drawing/tool.ts';
import { boxMark, cellsOf } from './snap.ts';

// Tools that shape the ground.

export interface Site {
  top: Tabletop;
  desk: MapDesk;
  scene: SceneView;
}

const shapeOfBox = (box: Box): Shape => polygon(...ringOfBox(box));
const sizeOf = ({ left, top, right, bottom }: Box): string =>
  `${fine(right - left)
    .toFixed(1)
    .replace('.0', '')} × ${fine(bottom - top)
    .toFixed(1)
    .replace('.0', '')}`;

export const paint = ({ top, scene }: Site, what: Paint, shapes: (Shape | Brushstroke)[]): void =>
  void top.send({ type: 'paint', scene: scene.id, paint: what, shapes });

export const boxTool = (site: Site, what: Paint): MapTool => ({
  preview: (stroke) => [
    boxMark(
      cellsOf(stroke),
      what === 'water' ? 'teal' : 'gold',
      stroke.isTap ? undefined : sizeOf(cellsOf(stroke)),
    ),
  ],
  finish: (stroke) => paint(site, what, [shapeOfBox(cellsOf(stroke))]),
});

/** One cell wide, with one bend. It sets off the way that the drag does. */
function legsOf(stroke: Stroke): Box[] {
  const { from, to, points } = stroke;
  const [x, y] = points.find((point) => straightDistance(point, from) > 1) ?? to;
  const bend: Point =
    Math.abs(x - from[0]) > Math.abs(y - from[1]) ? [to[0], from[1]] : [from[0], to[1]];
  return [
    cellsOf({ ...stroke, free: false, to: bend }),
    cellsOf({ ...stroke, free: false, from: bend }),
  ];
}

export const corridorTool = (site: Site): MapTool => ({
  preview: (stroke) => legsOf(stroke).map((leg) => boxMark(leg)),
  finish: (stroke) => paint(site, 'floor', legsOf(stroke).map(shapeOfBox)),
});

function roundOf({ from, to, free }: Stroke): Shape {
  if (free) return circle(from, Math.max(0.5, straightDistance(from, to)));
  const centre = cellCentre(cellAt(from));
  return rotunda(centre, Math.max(1, Math.round(straightDistance(centre, to))) + 0.5);
}

export const roundTool = (site: Site, what: Paint = 'floor'): MapTool => ({
  preview(stroke) {
    const ring = ringOf(roundOf(stroke));
    return [{ form: 'path', points: [...ring, ...ring.slice(0, 1)], ink: 'gold', wash: true }];
  },
  finish: (stroke) => paint(site, what, [roundOf(stroke)]),
});

type Erasable = Fixtures['walls' | 'doors' | 'stairs'] | { at: Point };

function distanceTo(at: Point, fixture: Erasable): number {
  if ('length' in fixture) return distanceToLine(at, fixture);
  return 'line' in fixture ? distanceToLine(at, fixture.line) : straightDistance(at, fixture.at);
}

/** A click takes one thing away: a fixture if there is one, then a house, then water, then a cell of floor. */
export const eraseTool = (site: Site): MapTool => ({
  preview: (stroke) => (stroke.isTap ? [] : [boxMark(cellsOf(stroke), 'red')]),
  finish(stroke) {
    const { from, isTap, reach } = stroke;
    const { id: scene, layout } = site.scene;
    for (const kind of isTap
      ? (['notes', 'doors', 'lights', 'walls', 'props', 'stairs'] as const)
      : []) {
      const id = nearestOf<Erasable>(
        kind === 'notes' ? site.scene.notes : layout[kind],
        (each) => distanceTo(from, each),
        Math.max(reach, kind === 'props' || kind === 'stairs' ? 0.5 : 0.25),
      );
      if (id === null) continue;
      void site.top.send({ type: 'erase', scene, kind, ids: [id] });
      return;
    }
    const house = isTap && housesIn(layout).findLast((each) => encloses([each], from));
    if (house) {
      paint(site, 'grass', [circle(middleOfHouse(house), 0.1)]);
      return;
    }
    const wet = isTap && encloses(layout.ground[chunkAt(from)]?.water ?? [], from);
    paint(site, wet ? 'dry' : 'rock', [shapeOfBox(cellsOf(stroke))]);
  },
});
