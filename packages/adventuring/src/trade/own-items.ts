import { parseFormula } from '@dodeca/dice';
import { refuse } from '@dodeca/engine';
import { packsIn, setPack } from '../gear/hands.ts';
import { GEAR_LIMITS } from '../gear/items.ts';
import type { Kind, Lot, OwnItem } from '../gear/lot.ts';
import { lotsOf, withLots } from '../gear/pack.ts';
import type { GearPlay } from '../gear/play.ts';
import { sorted } from '../gear/stacks.ts';
import type { TradeCommandOf } from './commands.ts';
import { kindId } from './deals.ts';
import type { TradeEvent } from './events.ts';
import { pilesOf } from './trade.ts';

const UNKNOWN = 'There is no such item.';

export const kindIn = ({ game, kit }: GearPlay, id: string): Kind =>
  id in kit.items ? id : (game.world.trade.own[id] ?? refuse(UNKNOWN));

function renewCopies(play: GearPlay, item: OwnItem): void {
  const isCopy = (lot: Lot): boolean => kindId(lot.item) === item.id;
  const renewed = (lots: Lot[]): Lot[] =>
    sorted(lots.map((lot) => (isCopy(lot) ? { ...lot, item } : lot)));
  for (const { owner, pack } of packsIn(play.game)) {
    if (!pack.particulars.some(isCopy)) continue;
    setPack(play, owner.id, withLots(pack, renewed(lotsOf(pack))));
  }
  for (const [pileId, pile] of pilesOf(play.game.world.trade)) {
    if (!pile.lots.some(isCopy)) continue;
    play.record<TradeEvent>({
      type: 'pile-set',
      id: pileId,
      pile: { ...pile, lots: renewed(pile.lots) },
    });
  }
}

/** A change reaches every copy at the table. */
export function saveOwnItem(play: GearPlay, command: TradeCommandOf<'save-own-item'>): void {
  const { trade } = play.game.world;
  const was = command.id === null ? null : (trade.own[command.id] ?? refuse(UNKNOWN));
  if (!was && Object.keys(trade.own).length >= GEAR_LIMITS.ownItems) {
    refuse(`A table keeps at most ${GEAR_LIMITS.ownItems} items of its own.`);
  }
  const healing = command.item.heals === null ? null : parseFormula(command.item.heals);
  if (healing?.ok === false) refuse(healing.reason, 'malformed');
  const id = was?.id ?? `own-${play.newId()}`;
  const item = { ...command.item, id };
  play.record<TradeEvent>({ type: 'own-item-set', id, item });
  play.label(`Save ${item.name}`);

  if (was) play.everywhere(() => renewCopies(play, item));
  const ware = trade.shop.shelf[id];
  if (ware && ware.price === was?.price) {
    play.record<TradeEvent>({ type: 'ware-set', item: id, ware: { ...ware, price: item.price } });
  }
}

/** The copies in packs and piles stay. */
export function forgetOwnItem(play: GearPlay, { id }: TradeCommandOf<'forget-own-item'>): void {
  const { name } = play.game.world.trade.own[id] ?? refuse(UNKNOWN);
  play.record<TradeEvent>({ type: 'ware-set', item: id, ware: null });
  play.record<TradeEvent>({ type: 'buy-back-set', item: id, price: null });
  play.record<TradeEvent>({ type: 'own-item-set', id, item: null });
  play.label(`Delete ${name}`);
}
