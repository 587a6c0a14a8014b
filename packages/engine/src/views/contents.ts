import type { Contents } from '@dodeca/protocol';
import { noteView } from '../game/scenes/notes.ts';
import type { Game } from '../kernel/state.ts';

/** For the GM alone. */
export function contentsOf({ scenes, creatures }: Game): Contents {
  const all = Object.entries(scenes);
  return {
    creatures: all.flatMap(([scene, { tokens }]) =>
      Object.keys(tokens).flatMap((id) => {
        const creature = creatures[id];
        return creature ? { scene, id, name: (creature.truth ?? creature).name } : [];
      }),
    ),
    notes: all.flatMap(([scene, { layout }]) =>
      Object.entries(layout.notes).map(([id, note]) => ({ scene, id, name: noteView(note).title })),
    ),
  };
}
