import type { Ability, AttackTraits } from '../abilities/ability.ts';
import { digest } from '../names.ts';
import { HOUR } from '../time/clock.ts';
import type { Item } from './items.ts';

/** An item of the GM's making. Each copy carries all of it, so that it can leave the table. */
export interface OwnItem extends Pick<Item, 'name' | 'art' | 'price'> {
  id: string;
  load: number;
  words: string;
  /** Rolled when it is used up. */
  heals: string | null;
  /** Its magic, in the rule set's own terms. */
  power?: Power;
  /** It is gone once so many are spent. */
  charges?: number;
  weapon?: AttackTraits & { damage: string; class: string };
  abilities?: Ability[];
}

export type Power = Readonly<Record<string, string | number>>;

/** What a game lists, in its order. */
export interface Lists {
  items: Readonly<Record<string, Item>>;
}

export type Kind = string | OwnItem;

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
  /** The GM's secret. */
  note?: string;
}

export const isListed = (kind: Kind): kind is string => typeof kind === 'string';

export function itemOf({ items }: Lists, kind: Kind): Item {
  const item = isListed(kind) ? items[kind] : kind;
  if (!item) throw new Error(`${JSON.stringify(kind)} is not in the lists of gear.`);
  return item;
}

/** Whether a count among a hero's items says all that there is to say of it. */
export const isPlain = ({ item, name, full, litAt, burnt, note }: Lot): boolean =>
  isListed(item) && [name, full, litAt, burnt, note].every((mark) => mark === undefined);

/** Leaves out the marks that are unset, since lots are stored as JSON. */
const tidyLot = ({ item, count, name, full, litAt, burnt, spent, note }: Lot): Lot => ({
  item,
  count,
  ...(name !== undefined && { name }),
  ...(full && { full }),
  ...(litAt !== undefined && { litAt }),
  ...(burnt !== undefined && { burnt }),
  ...(spent !== undefined && { spent }),
  ...(note !== undefined && { note }),
});

/** The same for all lots that players cannot tell apart, so a note has no part in it. */
export function stackId({ item, name, full, litAt, burnt, spent }: Lot): string {
  if (isListed(item) && (name ?? full ?? litAt ?? burnt) === undefined) return item;
  const marks = [name, full, litAt, burnt];
  if (isListed(item)) return `${item}-${digest(JSON.stringify(marks))}`;
  const { id, art, words, price, load, heals, charges, power = {} } = item;
  const magic = [charges, spent, Object.entries(power).sort()];
  return `own-${digest(JSON.stringify([id, item.name, art, words, price, load, heals, magic, marks]))}`;
}

/** Joins the lots that are alike, and drops the empty ones. */
export function merged(lots: Lot[]): Lot[] {
  const byLikeness = new Map<string, Lot>();
  for (const lot of lots.filter(({ count }) => count > 0)) {
    const likeness = `${stackId(lot)} ${lot.note ?? ''}`;
    const count = lot.count + (byLikeness.get(likeness)?.count ?? 0);
    byLikeness.set(likeness, tidyLot({ ...lot, count }));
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
