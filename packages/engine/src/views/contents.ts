import type { Contents } from '@dodeca/protocol';
import { noteViews } from '../game/scenes/notes.ts';
import type { TableState } from '../kernel/state.ts';

/** For the GM alone. */
export function contentsOf({ room, game: { scenes, creatures } }: TableState): Contents {
  const all = Object.entries(scenes);
  return {
    creatures: all.flatMap(([scene, { tokens }]) =>
      Object.keys(tokens).flatMap((id) => {
        const creature = creatures[id];
        return creature ? { scene, id, name: (creature.truth ?? creature).name } : [];
      }),
    ),
    notes: all.flatMap(([scene, { layout }]) =>
      Object.entries(noteViews(layout.notes, room.pages)).map(([id, { title, page }]) => ({
        scene,
        id,
        page,
        name: title,
      })),
    ),
  };
}
