// The GM's side of the shops.
import { refuse } from '@dodeca/engine';
import { GEAR_LIMITS } from '../gear/items.ts';
import { itemOf } from '../gear/lot.ts';
import { tidied } from '../gear/own-item.ts';
import type { GearPlay } from '../gear/play.ts';
import type { TradeCommandOf } from './commands.ts';
import type { TradeEvent } from './events.ts';
import { houseListsOf, isOnSale, listPrice, listsUnder } from './house-lists.ts';
import { kindIn } from './own-items.ts';
import { amendmentsOf, FIRST_SHOP, type Shop, shopIn, shopsOf } from './trade.ts';

const shopAt = ({ game }: GearPlay, id?: string): Shop =>
  shopIn<Shop>(game.world.trade, id) ?? refuse('That shop is gone.');

/** A page opens a shop by its name. */
function checkName({ game }: GearPlay, name: string, own?: string): void {
  const isTaken = shopsOf<Shop>(game.world.trade).some(
    ([id, shop]) => id !== own && shop.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) refuse(`There is a shop called ${name} already.`);
}

function listedWares({ game, kit }: GearPlay): Shop['shelf'] {
  const house = houseListsOf(game.world.trade);
  const wares = Object.entries(listsUnder(kit, house).items).flatMap(([id, { price }]) =>
    isOnSale(kit, id, house) ? [[id, { price, left: null }] as const] : [],
  );
  return Object.fromEntries(wares);
}

export function checkNewShop(play: GearPlay, name: string): void {
  if (shopsOf<Shop>(play.game.world.trade).length >= GEAR_LIMITS.shops)
    refuse(`A table has at most ${GEAR_LIMITS.shops} shops. Delete one first.`);
  checkName(play, name);
}

export function addShop(play: GearPlay, command: TradeCommandOf<'add-shop'>): void {
  const { name, with: stock, keeper } = command;
  checkNewShop(play, name);
  const { shelf, pays } =
    typeof stock === 'object'
      ? shopAt(play, stock.copyOf)
      : { shelf: stock === 'everything' ? listedWares(play) : {}, pays: {} };
  const shop = tidied({
    name,
    open: false,
    shelf,
    pays,
    keeper: keeper && play.creature(keeper).id,
  });
  play.record<TradeEvent>({ type: 'shop-added', id: play.newId(), shop });
  play.label(`New shop: ${name}`);
}

export function removeShop(play: GearPlay, { shop: id }: TradeCommandOf<'remove-shop'>): void {
  const { name } = shopAt(play, id);
  if (id === FIRST_SHOP) refuse('The first shop stays. Rename it, or clear its shelves.');
  play.label(`Delete ${name}`);
  play.everywhere(() => setShop(play, { type: 'set-shop', shop: id, open: false }));
  play.record<TradeEvent>({ type: 'shop-removed', id });
}

export function setShop(play: GearPlay, command: TradeCommandOf<'set-shop'>): void {
  const { shop = FIRST_SHOP } = command;
  const was = shopAt(play, shop);
  const { name = was.name, open = was.open, keeper = was.keeper ?? null } = command;
  if (name !== was.name) {
    checkName(play, name, shop);
    play.record<TradeEvent>({ type: 'shop-set', shop, changes: { name } });
    play.label('The shop’s name');
  }
  if (keeper !== (was.keeper ?? null)) {
    play.record<TradeEvent>({
      type: 'keeper-set',
      shop,
      keeper: keeper && play.creature(keeper).id,
    });
    play.label(`The keeper of ${name}`);
  }
  // Both would see the count go down, or else both could buy the last one.
  const isShared =
    open && !was.open && play.otherWorlds().some(({ trade }) => shopIn<Shop>(trade, shop)?.open);
  if (isShared && Object.values(was.shelf).some(({ left }) => left !== null))
    play.bar('The shop is open for another group, and some of its wares can run out.');
  if (open !== was.open) play.record<TradeEvent>({ type: 'shop-door-moved', shop, name, open });
}

/** "Everything" adds what the lists have and the shelf lacks, and leaves the rest as it is. */
export function stockShop(play: GearPlay, command: TradeCommandOf<'stock-shop'>): void {
  const { shop = FIRST_SHOP } = command;
  const { shelf } = shopAt(play, shop);
  const everything = command.with === 'everything';
  const changes = { shelf: everything ? { ...listedWares(play), ...shelf } : {} };
  play.record<TradeEvent>({ type: 'shop-set', shop, changes });
  play.label(everything ? 'Stock the shop' : 'Clear the shop');
}

export function setWare(play: GearPlay, command: TradeCommandOf<'set-ware'>): void {
  const { shop = FIRST_SHOP, item, ware } = command;
  const [kind, amended] = [kindIn(play, item), amendmentsOf(play.game.world.trade)];
  const { name } = itemOf(play.kit, kind);
  if (ware && amended?.[item]?.hidden) refuse(`${name} is hidden from this table’s lists.`);
  const listed = { price: listPrice(play.kit, kind, amended), left: null };
  const was = shopAt(play, shop).shelf[item] ?? listed;
  const { price = was.price, left = was.left } = ware ?? {};
  play.record<TradeEvent>({ type: 'ware-set', shop, item, ware: ware && { price, left } });
  play.label(`${name} in the shop`);
}

export function setBuyBack(play: GearPlay, command: TradeCommandOf<'set-buy-back'>): void {
  const { shop = FIRST_SHOP, item, price } = command;
  shopAt(play, shop);
  play.label(`What the shop pays for ${itemOf(play.kit, kindIn(play, item)).name}`);
  play.record<TradeEvent>({ type: 'buy-back-set', shop, item, price });
}

/** Each shelf follows, unless its shop has a price of its own. What was hidden returns to the first. */
export function amendList(play: GearPlay, command: TradeCommandOf<'amend-list'>): void {
  const { item } = command;
  const { trade } = play.game.world;
  const { [item]: was, ...others } = amendmentsOf(trade) ?? {};
  const listed = play.kit.items[item];
  if (!listed?.price) refuse('Only what the game’s lists have for sale can be hidden or repriced.');
  const { price: wanted = was?.price, hidden = was?.hidden } = command;
  const price = wanted ?? listed.price;
  const entry = tidied({
    price: price === listed.price ? undefined : price,
    hidden: hidden ? (true as const) : undefined,
  });
  const amended = Object.keys(entry).length > 0 ? { ...others, [item]: entry } : others;
  play.record<TradeEvent>({ type: 'shop-set', changes: { amended } });
  play.label(`${listed.name} in the lists`);
  for (const [shop, { shelf }] of shopsOf<Shop>(trade)) {
    const old = shelf[item];
    const follows = was?.hidden ? shop === FIRST_SHOP : old?.price === (was?.price ?? listed.price);
    const ware = hidden ? null : { price, left: old?.left ?? null };
    if (hidden ? old : follows) play.record<TradeEvent>({ type: 'ware-set', shop, item, ware });
  }
}
