import {
  along,
  cellAt,
  cellCentre,
  clamp,
  distanceToLine,
  type DoorKind,
  endsOf,
  firelight,
  isOnFloor,
  type Layout,
  lengthInWords,
  lengthOf,
  lineOf,
  MAP_LIMITS,
  middleOf,
  normalOf,
  offset,
  type Point,
  type PropKind,
  type Segment,
  type Stairs,
  straightDistance,
} from '@dodeca/maps';
import type { CommandOf } from '@dodeca/protocol';
import type { Mark } from '../drawing/marks/marks.ts';
import { nearestOf } from '../drawing/nearest.ts';
import type { MapTool, Stroke } from '../drawing/tool.ts';
import type { Site } from './carving-tools.ts';
import { boxMark, cellsOf, cornerAt, edgeAt } from './snap.ts';

// Tools that put something on the ground.

const put = (
  { top, scene }: Site,
  fixture: CommandOf<'put'>['fixture'],
  id?: string | null,
): void => void top.send({ type: 'put', scene: scene.id, id: id ?? undefined, fixture });

/** A drag goes from corner to corner, and a click takes the nearest side of a cell. */
function lineIn(stroke: Stroke): Segment {
  const line = lineOf(cornerAt(stroke.from, stroke), cornerAt(stroke.to, stroke));
  return stroke.isTap || lengthOf(line) === 0 ? edgeAt(stroke.from) : line;
}

const lineMark = (line: Segment): Mark[] => [{ form: 'line', points: endsOf(line), ink: 'gold' }];

export const wallTool = (site: Site): MapTool => ({
  preview: (stroke) => lineMark(lineIn(stroke)),
  finish: (stroke) => put(site, { kind: 'walls', value: lineIn(stroke) }),
});

const SIDES: Point[] = [
  [-0.49, 0],
  [0.49, 0],
  [0, -0.49],
  [0, 0.49],
];

/** A click in a corridor means a door across it, even if it falls nearer to the corridor's wall. */
function doorwayIn(layout: Layout, stroke: Stroke, kind: DoorKind): Segment {
  const { from, isTap } = stroke;
  const floorBeside = (line: Segment, share: number): boolean[] =>
    [1, -1].map((side) =>
      isOnFloor(layout, offset(along(line, share), normalOf(line), side * 0.3)),
    );
  const ways = SIDES.map((side) => edgeAt(offset(cellCentre(cellAt(from)), side)))
    .filter((line) => floorBeside(line, 0.5).every(Boolean))
    .sort((a, b) => distanceToLine(from, a) - distanceToLine(from, b));
  // A secret door that is not flush with the room's wall leaves an alcove, which gives it away.
  const flush =
    kind === 'secret'
      ? ways.find((line) =>
          [-0.3, 1.3].some((share) => floorBeside(line, share).filter(Boolean).length === 1),
        )
      : undefined;
  return (isTap ? (flush ?? ways[0]) : undefined) ?? lineIn(stroke);
}

export const doorTool = (site: Site, kind: DoorKind): MapTool => ({
  preview: (stroke) => lineMark(doorwayIn(site.scene.layout, stroke, kind)),
  finish(stroke) {
    const line = doorwayIn(site.scene.layout, stroke, kind);
    const there = nearestOf(
      site.scene.layout.doors,
      (door) => straightDistance(along(door.line, 0.5), along(line, 0.5)),
      0.2,
    );
    put(site, { kind: 'doors', value: { line, kind, open: false } }, there);
  },
});

/** They fill the cells of the drag, and go down the way that it went. */
function flightIn(stroke: Stroke): Stairs {
  const box = cellsOf(stroke);
  const [[x, y], [dx, dy]] = [middleOf(box), offset(stroke.to, stroke.from, -1)];
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const half: Point =
    Math.abs(dx) > Math.abs(dy)
      ? [(Math.sign(dx) * across) / 2, 0]
      : [0, ((Math.sign(dy) || 1) * down) / 2];
  return {
    line: lineOf(offset([x, y], half, -1), offset([x, y], half)),
    width: clamp(half[0] === 0 ? across : down, 0.5, 20),
  };
}

export const stairsTool = (site: Site): MapTool => ({
  preview: (stroke) => [boxMark(cellsOf(stroke))],
  finish: (stroke) => put(site, { kind: 'stairs', value: flightIn(stroke) }),
});

const spotIn = ({ from, free }: Stroke): Point => (free ? from : cellCentre(cellAt(from)));
const ringMark = (at: Point, radius: number, caption?: string): Mark[] => [
  { form: 'ring', points: [at, offset(at, [0, -radius])], ink: 'gold', wash: true, caption },
];

export const propTool = (site: Site, kind: PropKind): MapTool => ({
  preview: (stroke) =>
    stroke.isTap ? ringMark(spotIn(stroke), 0.45) : lineMark(lineOf(spotIn(stroke), stroke.to)),
  finish(stroke) {
    const [at, [dx, dy]] = [spotIn(stroke), offset(stroke.to, stroke.from, -1)];
    const turn = ((Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) + 8) % 8) * 45;
    put(site, { kind: 'props', value: { kind, at, turn } });
  },
});

const radiusIn = ({ from, to, isTap }: Stroke): number =>
  isTap
    ? firelight(from).radius
    : clamp(Math.round(straightDistance(from, to)), 1, MAP_LIMITS.lightRadius);

export const lightTool = (site: Site, color: string): MapTool => ({
  preview: (stroke) =>
    ringMark(
      spotIn(stroke),
      radiusIn(stroke),
      stroke.isTap ? undefined : lengthInWords(site.scene.layout, radiusIn(stroke)),
    ),
  finish: (stroke) =>
    put(site, {
      kind: 'lights',
      value: { at: spotIn(stroke), radius: radiusIn(stroke), color, flame: true },
    }),
});

/** A tap writes a page there, or edits the one that is. A drag moves its pin. */
export const noteTool = ({ top, desk, scene }: Site): MapTool => ({
  finish({ from, to, reach, isTap }) {
    const note = nearestOf(scene.notes, ({ at }) => straightDistance(at, from), 2 * reach);
    const page = scene.notes[note ?? '']?.page;
    if (!note || !page) desk.writeNote({ scene: scene.id, at: from });
    else if (isTap) desk.writeNote(page);
    else void top.send({ type: 'pin-to-map', scene: scene.id, note, page, at: to });
  },
});
