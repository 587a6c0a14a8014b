import { digest } from '../names.ts';
import { HOUR } from '../time/clock.ts';
import type { Item } from './items.ts';
import { type OwnItem, seenItem, tidied } from './own-item.ts';

/** What a game lists, in its order. */
export interface Lists {
  items: Readonly<Record<string, Item>>;
}

export type Kind = string | OwnItem;

/** A curse is shown once the hero has tried to be rid of it. Until then it is a secret, as is its lifting. */
export const CURSE_STATES = ['holds', 'shown', 'lifted', 'lifted-unseen'] as const;

/** Pieces that are alike in every way. */
export interface Lot {
  item: Kind;
  count: number;
  /** What its owner calls it. */
  name?: string;
  full?: true;
  /** When it was lit, by the game clock. */
  litAt?: number;
  /** Seconds of light that were spent before it was last put out. */
  burnt?: number;
  /** Charges that are gone. */
  spent?: number;
  /** How often its limited abilities and attacks have been used, by their keys. */
  used?: Record<string, number>;
  curse?: (typeof CURSE_STATES)[number];
  /** The GM's secret. */
  note?: string;
}

export const isListed = (kind: Kind): kind is string => typeof kind === 'string';

export const kindId = (kind: Kind): string => (isListed(kind) ? kind : kind.id);

/** As players know it, so that no name or price that comes from here gives anything away. */
export function itemOf({ items }: Lists, kind: Kind): Item {
  const item = isListed(kind) ? items[kind] : seenItem(kind);
  if (!item) throw new Error(`${JSON.stringify(kind)} is not in the lists of gear.`);
  return item;
}

/** Whether a count among a hero's items says all that there is to say of it. */
export const isPlain = ({ item, name, full, litAt, burnt, note }: Lot): boolean =>
  isListed(item) && [name, full, litAt, burnt, note].every((mark) => mark === undefined);

export const clings = ({ curse }: Lot): boolean => curse === 'holds' || curse === 'shown';

export const isCursed = (lot: Lot): boolean =>
  clings(lot) || (!isListed(lot.item) && lot.item.cursed === true && !lot.curse);

/** The lot itself, unless it is unidentified or cursed. Notes are taken off elsewhere. */
export function seenLot(lot: Lot): Lot {
  if (isListed(lot.item)) return lot;
  const item = seenItem(lot.item);
  const curse = lot.curse === 'shown' || lot.curse === 'lifted' ? lot.curse : undefined;
  if (item === lot.item && curse === lot.curse) return lot;
  return tidied({ ...lot, item, curse, ...(item.face && { spent: undefined, used: undefined }) });
}

/** A stored record may come back with its keys in any order. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) =>
    each && typeof each === 'object' && !Array.isArray(each) ? Object.entries(each).sort() : each,
  );

/** The same for all lots that players cannot tell apart, so no secret has a part in it. */
export function stackId(lot: Lot): string {
  const { item, name, full, litAt, burnt, spent, used, curse } = seenLot(lot);
  if (isListed(item) && (name ?? full ?? litAt ?? burnt) === undefined) return item;
  const marks = [name, full, litAt, burnt];
  if (isListed(item)) return `${item}-${digest(JSON.stringify(marks))}`;
  const { id, art, words, price, load, heals, charges, power = {} } = item;
  const magic = [charges, spent, Object.entries(power).sort()];
  const plain = JSON.stringify([id, item.name, art, words, price, load, heals, magic, marks]);
  // Stored plans name stacks, so an item with none of these keeps the id that it always had.
  const more = [item.weapon, item.armor, item.abilities, item.face, used, curse];
  return `own-${digest(plain + (more.some(Boolean) ? canonical(more) : ''))}`;
}

/** What tells a lot from the others of its stack, besides a note. */
export const secretOf = (lot: Lot): string =>
  seenLot(lot) === lot ? '' : canonical([lot.curse, lot.spent, lot.used, lot.item]);

/** Joins the lots that are alike, and drops the empty ones. */
export function merged(lots: Lot[]): Lot[] {
  const byLikeness = new Map<string, Lot>();
  for (const lot of lots.filter(({ count }) => count > 0)) {
    const likeness = `${stackId(lot)} ${secretOf(lot)} ${lot.note ?? ''}`;
    const count = lot.count + (byLikeness.get(likeness)?.count ?? 0);
    byLikeness.set(likeness, tidied({ ...lot, count }));
  }
  return [...byLikeness.values()];
}

/** The seconds of light that were in it when it was last lit or put out. */
export const fuelOf = (lists: Lists, { item, burnt = 0 }: Lot): number =>
  (itemOf(lists, item).light?.hours ?? 0) * HOUR - burnt;

/** By the game clock; null unless it is lit. */
export const goesOutAt = (lists: Lists, lot: Lot): number | null =>
  lot.litAt === undefined ? null : lot.litAt + fuelOf(lists, lot);

/** In cells, for a torch and a lantern alike. */
export const LIGHT_RADIUS = 6;

interface Lit {
  kind: string;
  particulars?: Lot[];
  pack?: { particulars: Lot[] };
}

export const lightCarried = (sheet: Lit): number =>
  (sheet.pack ?? sheet).particulars?.some(({ litAt }) => litAt !== undefined) ? LIGHT_RADIUS : 0;
