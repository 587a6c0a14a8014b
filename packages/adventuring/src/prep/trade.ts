// The GM's own items, shops and piles, as a pack of prep holds them.
import type { Follow, PrepKind } from '@dodeca/engine';
import { idSchema, nameSchema, sameJson, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import type { AbilityTerms } from '../abilities/schemas.ts';
import type { PlayOf } from '../assembly/feature.ts';
import { GearHandlers } from '../gear/handlers.ts';
import { GEAR_LIMITS } from '../gear/items.ts';
import { isListed, type Lists, type Lot } from '../gear/lot.ts';
import { type MadeItem, OWN_PREFIX, type OwnItem, tidied } from '../gear/own-item.ts';
import type { GearPlay, KitSource, WithGear } from '../gear/play.ts';
import { countSchema, goldSchema } from '../gear/schemas.ts';
import { wholeSchema } from '../schemas.ts';
import type { TradeEvent } from '../trade/events.ts';
import { checkNewPile, writePile } from '../trade/looting.ts';
import { saveOwnItem } from '../trade/own-items.ts';
import { pileTrapSchema } from '../trade/pile-traps.ts';
import { checkNewShop } from '../trade/shopkeeping.ts';
import {
  amendmentsOf,
  FIRST_SHOP,
  GROUND,
  ownItemsOf,
  type Pile,
  pilesOf,
  type Shop,
  shopIn,
  shopsOf,
} from '../trade/trade.ts';

type Kind<Data extends { name: string }> = PrepKind<PlayOf<WithGear>, WithGear['world'], Data>;

export type PackedShop = Omit<Shop, 'open'>;

export interface PackedPile extends Pick<Pile, 'name' | 'gold' | 'trap'> {
  /** An item is given whole where it is not, or no longer, as the table's own list has it. */
  goods: (Pick<Lot, 'count' | 'note'> & { item: string | MadeItem })[];
}

export interface TradeTerms {
  kits: KitSource;
  lists: Lists;
  abilities: AbilityTerms;
  madeItem: z.ZodType<MadeItem>;
  relinkItem: (item: MadeItem, follow: Follow) => MadeItem;
}

const withoutId = ({ id: _, ...item }: OwnItem): MadeItem => item;

const itemIdSchema = ({ items }: Lists): z.ZodType<string> =>
  idSchema.refine((id) => id in items || id.startsWith(OWN_PREFIX), 'is no item of this game');

/** Null for an own item that does not come. */
function followItem(id: string, follow: Follow): string | null {
  const meant = id.startsWith(OWN_PREFIX) ? follow({ kind: 'item', id }) : undefined;
  return meant === undefined ? id : (meant?.id ?? null);
}

const kitted = ({ kits }: TradeTerms, play: PlayOf<WithGear>): GearPlay =>
  new GearHandlers(kits).kitted(play);

const itemKind = (terms: TradeTerms): Kind<MadeItem> => ({
  nouns: 'Items',
  idPrefix: OWN_PREFIX,
  schema: terms.madeItem,
  list: ({ trade }) => ownItemsOf(trade).map(({ id, name }) => ({ id, name })),
  lift: ({ trade }, id) => withoutId(trade.own[id] as OwnItem),
  relink: terms.relinkItem,
  lay(play, things) {
    for (const [id, item] of things)
      saveOwnItem(kitted(terms, play), { type: 'save-own-item', id: null, item }, id);
  },
});

/** It arrives shut, and without what this table has hidden from its lists. */
function layShop(play: GearPlay, id: string, packed: PackedShop): void {
  const { trade } = play.game.world;
  const isHad = (item: string): boolean =>
    item in trade.own || (item in play.kit.items && !amendmentsOf(trade)?.[item]?.hidden);
  const had = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([item]) => isHad(item)));
  const shop = tidied({ ...packed, shelf: had(packed.shelf), pays: had(packed.pays), open: false });
  // An adventure's first shop takes the place of a new table's.
  if (id === FIRST_SHOP) play.record<TradeEvent>({ type: 'shop-set', changes: shop });
  else {
    checkNewShop(play, shop.name);
    play.record<TradeEvent>({ type: 'shop-added', id, shop });
  }
}

const shopKind = (terms: TradeTerms): Kind<PackedShop> => ({
  nouns: 'Shops',
  cue: 'shop',
  schema: z.strictObject({
    name: nameSchema,
    keeper: idSchema.optional(),
    shelf: z.record(
      itemIdSchema(terms.lists),
      z.strictObject({ price: goldSchema, left: wholeSchema(0, GEAR_LIMITS.count).nullable() }),
    ),
    pays: z.record(itemIdSchema(terms.lists), goldSchema),
  }),
  list: ({ trade }) => shopsOf<Shop>(trade).map(([id, { name }]) => ({ id, name })),
  lift({ trade }, id) {
    const { name, shelf, pays, keeper } = shopIn<Shop>(trade, id) as Shop;
    return { name, shelf, pays, keeper };
  },
  relink({ name, shelf, pays, keeper }, follow) {
    const followed = <Value>(record: Record<string, Value>): Record<string, Value> =>
      Object.fromEntries(
        Object.entries(record).flatMap(([id, value]) => {
          const item = followItem(id, follow);
          return item === null ? [] : [[item, value]];
        }),
      );
    const person =
      keeper === undefined ? null : follow({ kind: 'creature', id: keeper, mutual: true });
    return { name, shelf: followed(shelf), pays: followed(pays), keeper: person?.id };
  },
  lay(play, things) {
    for (const [id, shop] of things) layShop(kitted(terms, play), id, shop);
  },
});

function layPile(play: GearPlay, id: string, { goods, ...pile }: PackedPile): void {
  checkNewPile(play);
  const lots = goods.flatMap(({ item: given, ...lot }): Lot[] => {
    if (typeof given !== 'string')
      return [{ ...lot, item: { ...given, id: OWN_PREFIX + play.newId() } }];
    const item = given in play.kit.items ? given : play.game.world.trade.own[given];
    return item ? [{ ...lot, item }] : [];
  });
  writePile(play, id, { ...pile, shown: false, lots });
}

const pileKind = (terms: TradeTerms): Kind<PackedPile> => ({
  nouns: 'Piles',
  cue: 'loot',
  schema: z.strictObject({
    name: nameSchema,
    gold: goldSchema,
    trap: pileTrapSchema(terms.abilities).optional(),
    goods: z
      .array(
        z.strictObject({
          item: z.union([itemIdSchema(terms.lists), terms.madeItem]),
          count: countSchema,
          note: textSchema(GEAR_LIMITS.words).optional(),
        }),
      )
      .max(10 * GEAR_LIMITS.lots),
  }),
  // What the party has dropped or left is the players'.
  list: ({ trade }) =>
    pilesOf(trade).flatMap(([id, { name, owned }]) => (id === GROUND || owned ? [] : { id, name })),
  lift({ trade }, id) {
    const { name, gold, trap, lots } = trade.piles[id] as Pile;
    const goods = lots.map(({ item, count, note }) => {
      if (isListed(item)) return { item, count, note };
      return { item: sameJson(item, trade.own[item.id]) ? item.id : withoutId(item), count, note };
    });
    return { name, gold, goods, trap: trap && { ...trap, spent: undefined } };
  },
  relink: (pile, follow) => ({
    ...pile,
    goods: pile.goods.flatMap(({ item: given, ...lot }) => {
      const item =
        typeof given === 'string' ? followItem(given, follow) : terms.relinkItem(given, follow);
      return item === null ? [] : { ...lot, item };
    }),
  }),
  lay(play, things) {
    for (const [id, pile] of things) layPile(kitted(terms, play), id, pile);
  },
});

/** Items first, since the others hold them. */
export const tradeKinds = (
  terms: TradeTerms,
): { item: Kind<MadeItem>; shop: Kind<PackedShop>; pile: Kind<PackedPile> } => ({
  item: itemKind(terms),
  shop: shopKind(terms),
  pile: pileKind(terms),
});
