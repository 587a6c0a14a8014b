import { onHero } from '@dodeca/adventuring';
import type { CreatureId } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';

export interface GearEvent {
  type: 'item-spent';
  creature: CreatureId;
  item: string;
  left: number;
}

export const gearEvents: EventTable<GearEvent> = {
  'item-spent': {
    evolve: onHero(({ items }, { item, left }) => {
      if (left > 0) items[item] = left;
      else Reflect.deleteProperty(items, item);
    }),
  },
};
