import { copyOf } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { type EventTable, onHero, onSheet } from '../assembly/event-table.ts';
import { writeCount } from './items.ts';
import type { Pack } from './pack.ts';
import { type Handled, type HealedByItem, tellHandling, tellHealing } from './tell.ts';

type Stocked = { hp: number } & (({ kind: 'hero' } & Pack) | { kind: 'monster' });

/** One handling can change two packs, or a pack and a pile, so it is told apart from the changes. */
export type GearEvent =
  | { type: 'item-spent'; creature: CreatureId; item: string; left: number }
  | { type: 'pack-set'; creature: CreatureId; pack: Pack }
  | Handled
  | HealedByItem;

export const gearEvents: EventTable<GearEvent, Stocked, unknown> = {
  'item-spent': { evolve: onHero(({ items }, { item, left }) => writeCount(items, item, left)) },
  'pack-set': { evolve: onHero((hero, { pack }) => Object.assign(hero, copyOf(pack))) },
  'gear-handled': { tell: tellHandling },
  'healed-by-item': { evolve: onSheet((sheet, { to }) => (sheet.hp = to)), tell: tellHealing },
};
