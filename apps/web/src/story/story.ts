import type { Note } from '@dodeca/maps';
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
