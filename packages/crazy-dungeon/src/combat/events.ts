import type { CreatureId } from '@dodeca/protocol';
import type { ItemId } from '../gear/items.ts';
import type { Strike } from './strike.ts';

/** A hit is told by the damage that it leads to. */
export type CombatEvent =
  | { type: 'item-spent'; creature: CreatureId; item: ItemId; left: number }
  | { type: 'missed'; strike: Strike }
  | { type: 'improvised'; creature: CreatureId; words: string };
