import { copyOf } from '@dodeca/engine';
import { strong } from '@dodeca/protocol';
import type { EventTable } from '../assembly/event-table.ts';
import type { Authored } from './own-monsters.ts';

export type BestiaryEvent =
  | { type: 'monsters-saved'; monsters: Record<string, Authored> }
  | { type: 'monster-deleted'; id: string; name: string };

export const bestiaryEvents: EventTable<
  BestiaryEvent,
  unknown,
  { monsters: Record<string, Authored> }
> = {
  'monsters-saved': {
    evolve({ world }, { monsters }) {
      Object.assign(world.monsters, copyOf(monsters));
    },
    tell({ monsters }, lens) {
      const [first, ...others] = Object.values(monsters);
      if (!lens.gm || !first) return null;
      const rest = others.length > 0 ? ` and ${others.length} more are` : ' is';
      return { line: [strong(first.name), `${rest} saved in the bestiary`] };
    },
  },
  'monster-deleted': {
    evolve({ world }, { id }) {
      delete world.monsters[id];
    },
    tell: ({ name }, lens) =>
      lens.gm ? { line: [strong(name), ' is deleted from the bestiary'] } : null,
  },
};
