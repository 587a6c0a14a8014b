import { barriersOf, cellCentre, type Layout, type Point, straightDistance } from '@dodeca/maps';
import { compareNames, type NoteView, type SceneView } from '@dodeca/protocol';

/** A page that is pinned to the map, and not as an aside. Together they are the scene's story. */
export interface Passage extends NoteView {
  id: string;
}

export const storyOf = (scene: SceneView | null): Passage[] =>
  Object.entries(scene?.notes ?? {})
    .flatMap(([id, note]) => (note.passage ? { ...note, id } : []))
    .sort((a, b) => compareNames(a.title, b.title));

/** Whether a token stands in plain view of a place, and no more than `reach` cells from it. */
export const isIn = (layout: Layout, { at }: { at: Point }, cell: Point, reach: number): boolean =>
  straightDistance(cellCentre(cell), at) <= reach &&
  !barriersOf(layout).stop('room', cellCentre(cell), at);

/** In cells: how far a large room's monsters can be from its note. */
export const ROOM = 15;
