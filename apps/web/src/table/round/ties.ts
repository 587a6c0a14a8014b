import type { CreatureId } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

const tieOf = (top: Tabletop, id: CreatureId): CreatureId[] =>
  top.gm?.ties.find((tie) => tie.includes(id)) ?? [];

/** Puts a creature in the place of another that it ties with. */
export function takePlace(top: Tabletop, id: CreatureId, of: CreatureId): void {
  const tie = tieOf(top, id);
  if (id === of || !tie.includes(of)) return;
  const creatures = tie.filter((each) => each !== id).toSpliced(tie.indexOf(of), 0, id);
  void top.send({ type: 'order-tie', creatures });
}

let carried: CreatureId | null = null;

interface TieDrag {
  draggable: boolean;
  ondragstart(event: DragEvent): void;
  ondragover(event: DragEvent): void;
  ondrop(event: DragEvent): void;
}

/** Attributes that let the GM drag a creature onto one that it ties with. */
export const tieDrag = (top: Tabletop, id: CreatureId): TieDrag => ({
  draggable: tieOf(top, id).length > 0,
  ondragstart(event) {
    carried = id;
    // Firefox starts no drag without data.
    event.dataTransfer?.setData('text/plain', '');
  },
  ondragover(event) {
    if (carried && tieOf(top, id).includes(carried)) event.preventDefault();
  },
  ondrop(event) {
    event.preventDefault();
    if (carried) takePlace(top, carried, id);
    carried = null;
  },
});
