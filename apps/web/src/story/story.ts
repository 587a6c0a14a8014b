import {
  barriersOf,
  cellCentre,
  type Layout,
  type Note,
  type Point,
  straightDistance,
} from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';

/** A note on the map that begins with a heading. Together they are the scene's story. */
export interface Passage extends Note {
  id: string;
  title: string;
}

export function passageOf(id: string, { at, text }: Note): Passage | null {
  const [heading, title] = /^# +(.+)\n*/.exec(text) ?? [];
  return heading && title ? { id, at, title, text: text.slice(heading.length) } : null;
}

export const storyOf = (scene: SceneView | null): Passage[] =>
  Object.entries(scene?.layout.notes ?? {})
    .flatMap(([id, note]) => passageOf(id, note) ?? [])
    .sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true }));

/** Whether a token stands in the passage's room, and no more than `reach` cells from its note. */
export const isIn = (
  layout: Layout,
  { at }: Pick<Note, 'at'>,
  cell: Point,
  reach: number,
): boolean =>
  straightDistance(cellCentre(cell), at) <= reach &&
  !barriersOf(layout).stop('room', cellCentre(cell), at);

/** In cells: how far a large room's monsters can be from its note. */
export const ROOM = 15;
