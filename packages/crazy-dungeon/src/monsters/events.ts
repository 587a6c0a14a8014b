import { onSheet } from '@dodeca/adventuring';
import { copyOf } from '@dodeca/engine';
import { type CreatureId, strong } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import type { OwnMonsters } from './own-monsters.ts';
import { shownName } from './veil.ts';

export type MonsterEvent =
  | { type: 'monsters-saved'; monsters: OwnMonsters }
  | { type: 'monster-deleted'; id: string; name: string }
  | { type: 'attacks-veiled'; creature: CreatureId; veiled: boolean };

export const monsterEvents: EventTable<MonsterEvent> = {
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
  'attacks-veiled': {
    evolve: onSheet((sheet, { veiled }) => {
      if (sheet.kind !== 'monster') return;
      for (const attack of sheet.attacks) attack.name = shownName(attack, veiled);
    }),
  },
};
