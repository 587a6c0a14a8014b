import {
  distanceToLine,
  edgesOf,
  endsOf,
  lengthInWords,
  meets,
  straightDistance,
  type Drawing,
  type Point,
  type Segment,
} from '@dodeca/maps';
import type { Answer, CommandOf, SceneView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MapDesk } from '../board/map-desk.svelte.ts';
import { linesOf } from '../drawing/marks/marks.ts';
import { thinned, type MapTool, type Stroke } from '../drawing/tool.ts';

export type Implement = Drawing['form'] | 'rubber';

export function drawingTool(
  top: Tabletop,
  desk: MapDesk,
  scene: SceneView,
  form: Implement,
  ink: Drawing['ink'],
): MapTool {
  const draw = (drawing: CommandOf<'draw'>['drawing']): Promise<Answer> =>
    top.send({ type: 'draw', scene: scene.id, drawing });

  if (form === 'rubber') {
    return {
      preview: ({ points, isTap }) => (isTap ? [] : [{ form: 'path', points, ink: 'chalk' }]),
      finish({ points, reach }) {
        const way = edgesOf(points).slice(0, -1);
        const isHit = (line: Segment): boolean =>
          points.some((at) => distanceToLine(at, line) < Math.max(reach, 0.2)) ||
          way.some((step) => meets(line, ...endsOf(step)));
        const ids = Object.entries(scene.layout.drawings).flatMap(([id, each]) =>
          (top.gm ?? each.by === top.seat?.id) && linesOf(each).some(isHit) ? id : [],
        );
        if (ids.length > 0)
          void top.send({ type: 'erase', scene: scene.id, kind: 'drawings', ids });
      },
    };
  }

  if (form === 'label') {
    return {
      finish: ({ to }) => (desk.labelling = (text) => draw({ form, points: [to], ink, text })),
    };
  }

  const pointsIn = ({ points, from, to }: Stroke): Point[] =>
    form === 'path' ? thinned(points) : [from, to];
  return {
    preview: (stroke) =>
      stroke.isTap
        ? []
        : [
            {
              form,
              points: pointsIn(stroke),
              ink,
              caption:
                form === 'ring'
                  ? lengthInWords(
                      scene.layout,
                      Math.round(straightDistance(stroke.from, stroke.to) * 2) / 2,
                    )
                  : undefined,
            },
          ],
    finish(stroke) {
      const points = pointsIn(stroke);
      if (!stroke.isTap && points.length > 1) void draw({ form, points, ink });
    },
  };
}
