import { parseFormula } from '@dodeca/dice';
import { refuse } from '@dodeca/engine';
import type { GearEvent } from '../gear/events.ts';
import { packsIn, setPack } from '../gear/hands.ts';
import { GEAR_LIMITS } from '../gear/items.ts';
import type { Kind, Lot } from '../gear/lot.ts';
import { mostSpent, OWN_PREFIX, type OwnItem, seenItem, tidied } from '../gear/own-item.ts';
import { isOwn, lotsOf, type OwnLot, withLots } from '../gear/pack.ts';
import type { GearPlay } from '../gear/play.ts';
import { sorted } from '../gear/stacks.ts';
import type { TradeCommandOf } from './commands.ts';
import type { TradeEvent } from './events.ts';
import { FIRST_SHOP, pilesOf, type Shop, shopsOf } from './trade.ts';

const UNKNOWN = 'There is no such item.';

export const kindIn = ({ game, kit }: GearPlay, id: string): Kind =>
  id in kit.items ? id : (game.world.trade.own[id] ?? refuse(UNKNOWN));

const identified = (item: OwnItem): OwnItem => tidied({ ...item, face: undefined });

/** Changes the copies that one group has. Gives those of them that it could see, as they were. */
function changeCopies(play: GearPlay, id: string, change: (lot: OwnLot) => OwnLot): OwnLot[] {
  const isCopy = (lot: Lot): lot is OwnLot => isOwn(lot) && lot.item.id === id;
  const changed = (lots: Lot[]): Lot[] =>
    sorted(lots.map((lot) => (isCopy(lot) ? change(lot) : lot)));
  const seen: OwnLot[] = [];
  for (const { owner, pack } of packsIn(play.game)) {
    if (!pack.particulars.some(isCopy)) continue;
    const after = withLots(pack, changed(lotsOf(pack)));
    const isUnfit = pack.armor === id && !after.particulars.find(isCopy)?.item.armor;
    setPack(play, owner.id, isUnfit ? { ...after, armor: null } : after);
    if (!owner.hidden) seen.push(...pack.particulars.filter(isCopy));
  }
  for (const [pileId, pile] of pilesOf(play.game.world.trade)) {
    if (!pile.lots.some(isCopy)) continue;
    play.record<TradeEvent>({
      type: 'pile-set',
      id: pileId,
      pile: { ...pile, lots: changed(pile.lots) },
    });
    if (pile.shown) seen.push(...pile.lots.filter(isCopy));
  }
  return seen;
}

/** A copy that was identified stays so, and keeps as much of its wear as still makes sense. */
function renewed(lot: OwnLot, was: OwnItem, item: OwnItem): OwnLot {
  const spent = Math.min(lot.spent ?? 0, mostSpent(item));
  return {
    ...lot,
    item: was.face && !lot.item.face ? identified(item) : item,
    spent: spent > 0 ? spent : undefined,
    curse: item.cursed ? lot.curse : undefined,
  };
}

/** Each shelf follows, unless its shop has a price of its own. What is newly listed goes on the first. */
function keepOwnItem(play: GearPlay, item: OwnItem): void {
  const { id } = item;
  const { trade } = play.game.world;
  const [was, { price }] = [trade.own[id], seenItem(item)];
  play.record<TradeEvent>({ type: 'own-item-set', id, item });
  for (const [shop, { shelf }] of shopsOf<Shop>(trade)) {
    const old = shelf[id];
    const isNew = shop === FIRST_SHOP && item.listed && !was?.listed;
    const ware = { price, left: old?.left ?? null };
    if (old ? was && old.price === seenItem(was).price : isNew)
      play.record<TradeEvent>({ type: 'ware-set', shop, item: id, ware });
  }
}

/** A change reaches every copy at the table. */
export function saveOwnItem(
  play: GearPlay,
  command: TradeCommandOf<'save-own-item'>,
  newId?: string,
): void {
  const { trade } = play.game.world;
  const was = command.id === null ? null : (trade.own[command.id] ?? refuse(UNKNOWN));
  if (!was && Object.keys(trade.own).length >= GEAR_LIMITS.ownItems) {
    refuse(`A table keeps at most ${GEAR_LIMITS.ownItems} items of its own.`);
  }
  const healing = command.item.heals === null ? null : parseFormula(command.item.heals);
  if (healing?.ok === false) refuse(healing.reason, 'malformed');
  const id = was?.id ?? newId ?? OWN_PREFIX + play.newId();
  const item = { ...command.item, id };
  keepOwnItem(play, item);
  play.label(`Save ${item.name}`);
  if (was) play.everywhere(() => changeCopies(play, id, (lot) => renewed(lot, was, item)));
}

/** Every copy, and those yet to be handed out. Only a group that can see one is told. */
export function identifyAll(play: GearPlay, id: string): void {
  const kept = play.game.world.trade.own[id];
  if (kept?.face) keepOwnItem(play, identified(kept));
  play.label(`Identify ${kept?.name ?? 'an item'}`);
  play.everywhere(() => {
    const seen = changeCopies(play, id, (lot) => ({ ...lot, item: identified(lot.item) }));
    const { name, face } = seen.find(({ item }) => item.face)?.item ?? {};
    if (name && face) play.record<GearEvent>({ type: 'item-identified', was: face.name, name });
  });
}

/** The copies in packs and piles stay. */
export function forgetOwnItem(play: GearPlay, { id }: TradeCommandOf<'forget-own-item'>): void {
  const { name } = play.game.world.trade.own[id] ?? refuse(UNKNOWN);
  for (const [shop, { shelf, pays }] of shopsOf<Shop>(play.game.world.trade)) {
    if (id in shelf) play.record<TradeEvent>({ type: 'ware-set', shop, item: id, ware: null });
    if (id in pays) play.record<TradeEvent>({ type: 'buy-back-set', shop, item: id, price: null });
  }
  play.record<TradeEvent>({ type: 'own-item-set', id, item: null });
  play.label(`Delete ${name}`);
}
