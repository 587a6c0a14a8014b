import { onHero, onSheet } from '@dodeca/adventuring';
import { copyOf } from '@dodeca/engine';
import type { EventTable } from '../event-table.ts';
import type { CreatureId } from '@dodeca/protocol';
import { type ItemId, writeCount } from './items.ts';
import type { Pack } from './pack.ts';
import { type Handled, type HealedByItem, tellHandling, tellHealing } from './tell.ts';

/** One handling can change two packs, or a pack and a pile, so it is told apart from the changes. */
export type GearEvent =
  | { type: 'item-spent'; creature: CreatureId; item: ItemId; left: number }
  | { type: 'pack-set'; creature: CreatureId; pack: Pack }
  | Handled
  | HealedByItem;

export const gearEvents: EventTable<GearEvent> = {
  'item-spent': { evolve: onHero(({ items }, { item, left }) => writeCount(items, item, left)) },
  'pack-set': { evolve: onHero((hero, { pack }) => Object.assign(hero, copyOf(pack))) },
  'gear-handled': { tell: tellHandling },
  'healed-by-item': { evolve: onSheet((sheet, { to }) => (sheet.hp = to)), tell: tellHealing },
};
