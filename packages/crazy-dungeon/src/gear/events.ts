import type { CreatureId } from '@dodeca/protocol';
import { type EventTable, onHero } from '../event-table.ts';
import { type ItemId, writeCount } from './items.ts';

export type GearEvent = { type: 'item-spent'; creature: CreatureId; item: ItemId; left: number };

export const gearEvents: EventTable<GearEvent> = {
  'item-spent': { evolve: onHero(({ items }, { item, left }) => writeCount(items, item, left)) },
};
