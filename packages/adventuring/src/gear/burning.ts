import { sameJson } from '@dodeca/protocol';
import type { TradeEvent } from '../trade/events.ts';
import { leavePile } from '../trade/looting.ts';
import { pilesOf } from '../trade/trade.ts';
import type { GearEvent } from './events.ts';
import { packsIn, setPack } from './hands.ts';
import { labelOf } from './labels.ts';
import { goesOutAt, type Lot } from './lot.ts';
import { lotsOf, particularsOf, withLots } from './pack.ts';
import type { GearPlay } from './play.ts';
import { stacksOf } from './stacks.ts';

/** Ends the lights whose time is up, wherever they are. */
export function burnOut(play: GearPlay): void {
  const { clock, trade } = play.game.world;
  const isSpent = (lot: Lot): boolean => (goesOutAt(play.kit, lot) ?? Infinity) <= clock;
  const lasts = (lot: Lot): boolean => !isSpent(lot);

  for (const { owner, pack } of packsIn(play.game)) {
    if (pack.particulars.length === 0) continue;
    const particulars = particularsOf(pack);
    const spent = stacksOf(particulars.filter(isSpent));
    // The name or note of a piece that has been shot away must not pass to the next one bought.
    if (spent.length === 0 && sameJson(particulars, pack.particulars)) continue;
    setPack(play, owner.id, withLots(pack, lotsOf(pack).filter(lasts)));
    for (const { lot } of spent) {
      play.record<GearEvent>({
        type: 'gear-handled',
        creature: owner.id,
        did: 'burn-out',
        what: labelOf(play.kit, lot),
      });
    }
  }

  for (const [id, pile] of pilesOf(trade)) {
    const spent = stacksOf(pile.lots.filter(isSpent));
    if (spent.length > 0) leavePile(play, id, { ...pile, lots: pile.lots.filter(lasts) });
    for (const { lot } of pile.shown ? spent : []) {
      play.record<TradeEvent>({ type: 'burnt-out-in-pile', what: labelOf(play.kit, lot) });
    }
  }
}
