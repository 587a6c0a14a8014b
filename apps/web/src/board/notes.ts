import type { Note } from '@dodeca/maps';
import type { Tabletop } from '../session/tabletop.svelte.ts';
import type { MapDesk } from './map-desk.svelte.ts';

/** With an id, it is one that is there already. */
export function writeNote(
  top: Tabletop,
  desk: MapDesk,
  scene: string,
  note: Note,
  id?: string,
): void {
  desk.wording = {
    title: 'GM note',
    text: note.text,
    long: true,
    save(text) {
      if (text !== '')
        void top.send({
          type: 'put',
          scene,
          id,
          fixture: { kind: 'notes', value: { ...note, text } },
        });
      else if (id) void top.send({ type: 'erase', scene, kind: 'notes', ids: [id] });
    },
  };
}
