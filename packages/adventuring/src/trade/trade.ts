import type { CreatureId } from '@dodeca/protocol';
import type { Working } from '../abilities/ability.ts';
import type { Lists, Lot } from '../gear/lot.ts';
import type { OwnItem } from '../gear/own-item.ts';

export interface Ware {
  /** For a bundle, where it comes in bundles. */
  price: number;
  /** Null when it never runs out. */
  left: number | null;
}

/** The table's house rules for listed items, by id. */
export type Amendments = Record<string, { price?: number; hidden?: true }>;

/** Its records go by the id of a listed item or of one of the GM's own. */
export interface Shop {
  name: string;
  open: boolean;
  shelf: Record<string, Ware>;
  /** What it pays, where the GM has not left that at half. */
  pays: Record<string, number>;
  /** It may have left the table since. */
  keeper?: CreatureId;
}

/** For the GM alone. It springs when something is taken. */
export interface PileTrap {
  name: string;
  does: Working[];
  who: 'hero' | 'group';
  repeats: boolean;
  spent?: boolean;
}

export interface Pile {
  name: string;
  shown: boolean;
  gold: number;
  lots: Lot[];
  /** It was the party's before, so its gold is no treasure found. */
  owned?: true;
  trap?: PileTrap;
}

export interface Trade {
  /** The first shop. The house lists are the whole table's, and lie here since stored undos point here. */
  shop: Shop & { amended?: Amendments };
  /** The others. `shopIn` and `shopsOf` read both. */
  shops?: Record<string, Shop>;
  piles: Record<string, Pile>;
  own: Record<string, OwnItem>;
}

/** The id of the shop that a table starts with, which a command means unless it names another. */
export const FIRST_SHOP = 'first';

/** The pile that dropped things join. */
export const GROUND = 'ground';

/** Whatever has a price in the lists, at that price. */
const fullShelf = ({ items }: Lists): Shop['shelf'] =>
  Object.fromEntries(
    Object.entries(items).flatMap(([id, { price }]) =>
      price > 0 ? [[id, { price, left: null }]] : [],
    ),
  );

export const newTrade = (lists: Lists): Trade => ({
  shop: { name: 'General store', open: false, shelf: fullShelf(lists), pays: {} },
  piles: {},
  own: {},
});

const byName = (a: string, b: string): number => a.localeCompare(b, 'en');

/** The table's trade, or a view of it. */
interface Street<Each> {
  shop: Each | null;
  shops?: Record<string, Each>;
}

export const shopIn = <Each>({ shop, shops }: Street<Each>, id = FIRST_SHOP): Each | null =>
  id === FIRST_SHOP ? shop : (shops?.[id] ?? null);

/** The first, and then the others by name. */
export function shopsOf<Each extends Shop>({ shop, shops = {} }: Street<Each>): [string, Each][] {
  const others = Object.entries(shops).sort(
    ([a, one], [b, other]) => byName(one.name, other.name) || byName(a, b),
  );
  return shop ? [[FIRST_SHOP, shop], ...others] : others;
}

export const amendmentsOf = ({ shop }: Trade): Amendments | undefined => shop.amended;

/** By name, since a stored record may come back with its keys in any order. */
export const pilesOf = ({ piles }: Trade): [id: string, pile: Pile][] =>
  Object.entries(piles).sort(
    ([a, one], [b, other]) => byName(one.name, other.name) || byName(a, b),
  );

export const inOrderOfNames = (a: OwnItem, b: OwnItem): number =>
  byName(a.name, b.name) || byName(a.id, b.id);

export const ownItemsOf = ({ own }: Trade): OwnItem[] => Object.values(own).sort(inOrderOfNames);
