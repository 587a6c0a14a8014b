// An item's uses and charges are kept on each copy, and so go where it goes.
import { cached } from '@dodeca/protocol';
import type { Lot } from '../gear/lot.ts';
import { isThrown, type OwnItem } from '../gear/own-item.ts';
import { type Laden, lotsInUse, type OwnLot } from '../gear/pack.ts';
import type { Limited } from './ability.ts';

/** A weapon's attack goes by the item's own id. */
export const abilityKey = ({ id }: OwnItem, index: number): string => `${id}-${index + 1}`;

export const usesIn = ({ uses, recharge }: Limited): number => uses ?? (recharge ? 1 : Infinity);

const copiesByKey = cached((particulars: Lot[]) => {
  const copies = new Map<string, OwnLot[]>();
  for (const lot of lotsInUse(particulars)) {
    const { item } = lot;
    for (const key of [item.id, ...(item.abilities ?? []).map((_, at) => abilityKey(item, at))])
      copies.set(key, [...(copies.get(key) ?? []), lot]);
  }
  return copies;
});

/** Undefined where the key is no item's. */
export const copiesFor = (sheet: Laden, key: string): OwnLot[] | undefined =>
  sheet.kind === 'hero' && sheet.particulars[0]
    ? copiesByKey(sheet.particulars).get(key)
    : undefined;

/** Of one piece. Infinity where that use spends none. */
export function chargesFor({ item, spent = 0 }: OwnLot, key: string): number {
  const isFree = key === item.id && !isThrown(item);
  return item.charges === undefined || isFree ? Infinity : item.charges - spent;
}

/** Of one piece. */
export const leftIn = (lot: OwnLot, key: string, limit: Limited): number =>
  Math.max(0, Math.min(chargesFor(lot, key), usesIn(limit) - (lot.used?.[key] ?? 0)));
