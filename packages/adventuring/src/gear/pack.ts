import { cached } from '@dodeca/protocol';
import { countOf, type Items, writeCount } from './items.ts';
import { isListed, isPlain, kindId, type Lot, merged, seenLot, stackId } from './lot.ts';
import { type OwnArmor, type OwnItem, underItsFace } from './own-item.ts';
import { piecesIn, sorted } from './stacks.ts';

interface Goods {
  items: Items;
  particulars: Lot[];
}

/** Other rules lower a count without a look at the particulars, and plain pieces then go first. */
export function particularsOf({ items, particulars }: Goods): Lot[] {
  if (particulars.length === 0) return particulars;
  const unclaimed: Items = { ...items };
  return particulars.flatMap((lot) => {
    if (!isListed(lot.item)) return lot;
    const count = Math.min(lot.count, countOf(unclaimed, lot.item));
    unclaimed[lot.item] = countOf(unclaimed, lot.item) - count;
    return count > 0 ? { ...lot, count } : [];
  });
}

/** For a hero's file: with no sign of the GM's notes, and unlit, since clocks differ. */
export const savedParticulars = (hero: Goods): Lot[] =>
  merged(particularsOf(hero).map((lot) => ({ ...lot, note: undefined, litAt: undefined })))
    .filter((lot) => !isPlain(lot))
    .sort((a, b) => (stackId(a) < stackId(b) ? -1 : 1));

export interface Pack {
  gold: number;
  /** The id of the suit that is worn, listed or the GM's own. It is in the pack too. */
  armor: string | null;
  /** The id of the GM's own weapon that is in hand: the last that was chosen or struck with. */
  wields?: string;
  items: Items;
  /** What a count cannot say: which pieces are named, full, lit or noted, and the GM's own items. */
  particulars: Lot[];
}

/** A sheet, as far as it carries things. Of the monsters, only a living hireling has a pack. */
export type Laden = ({ kind: 'hero' } & Pack) | { kind: 'monster'; pack?: Pack };

export const packOf = (sheet: Laden): Pack | undefined =>
  sheet.kind === 'hero' ? sheet : sheet.pack;

/** A hireling's pack as a bearer. It wears and wields nothing of it, so only the load matters. */
export interface Baggage extends Pack {
  capacity: number;
}

export const isBaggage = (bearer: Pack): bearer is Baggage => 'capacity' in bearer;

export function lotsOf(pack: Pack): Lot[] {
  const particulars = particularsOf(pack);
  const plain = Object.keys(pack.items).map((item) => ({
    item,
    count: countOf(pack.items, item) - piecesIn(particulars.filter((lot) => lot.item === item)),
  }));
  return sorted([...plain, ...particulars]);
}

/** The bearer with these lots and no others. A suit that leaves the pack comes off. */
export function withLots<Bearer extends Pack>(bearer: Bearer, lots: Lot[]): Bearer {
  const all = sorted(lots);
  const items: Items = {};
  for (const { item, count } of all) {
    if (isListed(item)) writeCount(items, item, countOf(items, item) + count);
  }
  const armor = all.some(({ item }) => kindId(item) === bearer.armor) ? bearer.armor : null;
  // A falling count eats them from the end, so a piece that only has a note goes like a plain one.
  const particulars = all.filter((lot) => !isPlain(lot)).reverse();
  return { ...bearer, armor, items, particulars };
}

export type OwnLot = Omit<Lot, 'item'> & { item: OwnItem };

export const isOwn = (lot: Lot): lot is OwnLot => !isListed(lot.item);

/** The copies that a hero uses: of an item that is there both ways, the identified ones. */
export const lotsInUse = cached((particulars: Lot[]): OwnLot[] => {
  const lots = sorted(particulars.filter(isOwn)).filter(isOwn);
  const known = lots.flatMap(({ item }) => (item.face ? [] : item.id));
  return lots.filter(({ item }) => !item.face || !known.includes(item.id));
});

/** A weapon while it is in hand, a suit while it is worn, and anything else while it is carried. */
export const isInUse = (
  { armor, wields }: Pick<Pack, 'armor' | 'wields'>,
  item: OwnItem,
): boolean => (item.weapon ? wields === item.id : !item.armor || armor === item.id);

const seenPack = <Bearer extends Pack>(pack: Bearer): Bearer => ({
  ...pack,
  particulars: merged(pack.particulars.map(seenLot)),
});

const masked = cached((sheet: Laden): Laden =>
  sheet.kind === 'hero' ? seenPack(sheet) : { ...sheet, pack: sheet.pack && seenPack(sheet.pack) },
);

/** As it would be if its items were all that they seem. What players are shown comes from this. */
export const seenSheet = <Sheet extends Laden>(sheet: Sheet): Sheet =>
  packOf(sheet)?.particulars.some((lot) => seenLot(lot) !== lot) ? (masked(sheet) as Sheet) : sheet;

/** The id of the first of the GM's own suits among them. */
export const ownSuitAmong = (lots: Lot[]): string | null =>
  lots.filter(isOwn).find(({ item }) => item.armor)?.item.id ?? null;

/** The suit that is worn, if it is one of the GM's own, by the name that the table knows. */
export function ownSuitOn({
  armor,
  particulars,
}: Pick<Pack, 'armor' | 'particulars'>): (OwnItem & OwnArmor) | null {
  const lot = lotsInUse(particulars).find(({ item }) => item.id === armor);
  if (!lot?.item.armor) return null;
  return { ...underItsFace(lot.item), ...lot.item.armor, ...(lot.name && { name: lot.name }) };
}

/** To spread into a copy of a pack, which has no such field while nothing is in hand. */
export const wieldsOf = ({ wields }: Pick<Pack, 'wields'>): Pick<Pack, 'wields'> =>
  wields ? { wields } : {};
