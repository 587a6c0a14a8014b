// The GM's own items, as they come in with a hero from a file.
import type { Play } from '@dodeca/engine';
import { type CreatureId, sameJson } from '@dodeca/protocol';
import type { Trade } from '../trade/trade.ts';
import type { GearEvent } from './events.ts';
import type { Lot } from './lot.ts';
import { type OwnItem, seenItem } from './own-item.ts';
import { isOwn, type OwnLot } from './pack.ts';

const isBareFace = (item: OwnItem): boolean => !!item.face && sameJson(item, seenItem(item));

/** The table that made an item knows what a player's copy of it lacks. */
export const withSecrets = (lots: Lot[], { own }: Trade): Lot[] =>
  lots.map((lot) => {
    if (!isOwn(lot)) return lot;
    const kept = Object.hasOwn(own, lot.item.id) && own[lot.item.id];
    if (!kept) return lot;
    if (isBareFace(lot.item)) return { ...lot, item: kept };
    return kept.cursed ? { ...lot, item: { ...lot.item, cursed: true } } : lot;
  });

const countsInPlay = ({ weapon, armor, abilities, face }: OwnItem): boolean =>
  (weapon ?? armor ?? abilities ?? face) !== undefined;

/**
 * No check can tell a found sword from a typed one, so the GM is told of each that counts in play.
 * Nor can a player's file say which items are cursed, so the GM is told of each that could be.
 */
export function tellArrivals(
  play: Pick<Play, 'record'>,
  creature: CreatureId,
  lots: Lot[],
  { own }: Trade,
  byPlayer = false,
): void {
  const held = lots.filter(isOwn);
  const foreign = held.filter(({ item }) => !Object.hasOwn(own, item.id));
  const faces = foreign.filter(({ item }) => isBareFace(item));
  const unsure = foreign.filter((lot) => byPlayer && !lot.curse && !faces.includes(lot));
  const all = held.filter((lot) => countsInPlay(lot.item) || unsure.includes(lot));
  const names = (some: OwnLot[]): string[] => [...new Set(some.map(({ item }) => item.name))];
  if (all.length > 0)
    play.record<GearEvent>({
      type: 'items-brought',
      creature,
      all: names(all),
      faces: names(faces),
      unsure: names(unsure),
    });
}
