// The GM's own items, as they come in with a hero from a file.
import type { Play } from '@dodeca/engine';
import { type CreatureId, sameJson } from '@dodeca/protocol';
import type { Trade } from '../trade/trade.ts';
import type { GearEvent } from './events.ts';
import type { Lot } from './lot.ts';
import { type OwnItem, seenItem } from './own-item.ts';
import { isOwn } from './pack.ts';

const isBareFace = (item: OwnItem): boolean => !!item.face && sameJson(item, seenItem(item));

/** A player's file has no secrets in it. The table that made an item puts them back. */
export const withSecrets = (lots: Lot[], { own }: Trade): Lot[] =>
  lots.map((lot) => {
    if (!isOwn(lot)) return lot;
    const kept = Object.hasOwn(own, lot.item.id) && own[lot.item.id];
    if (!kept) return lot;
    if (isBareFace(lot.item)) return { ...lot, item: kept };
    return kept.cursed ? { ...lot, item: { ...lot.item, cursed: true } } : lot;
  });

/** No check can tell a found sword from a typed one, so the GM is told of each that counts in play. */
export function tellArrivals(
  play: Pick<Play, 'record'>,
  creature: CreatureId,
  lots: Lot[],
  { own }: Trade,
): void {
  const items = lots
    .filter(isOwn)
    .flatMap(({ item }) =>
      (item.weapon ?? item.armor ?? item.abilities ?? item.face) ? item : [],
    );
  const isLacking = (item: OwnItem): boolean => isBareFace(item) && !(item.id in own);
  const [faces, whole] = [items.filter(isLacking), items.filter((item) => !isLacking(item))];
  const names = (some: OwnItem[]): string[] => [...new Set(some.map(({ name }) => name))];
  if (items.length > 0)
    play.record<GearEvent>({
      type: 'items-brought',
      creature,
      whole: names(whole),
      faces: names(faces),
    });
}
