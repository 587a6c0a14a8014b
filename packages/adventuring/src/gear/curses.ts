// A curse takes hold unseen when its item is put to use, and shows itself when the hero would be rid of it.
import { refuse } from '@dodeca/engine';
import { setGifts } from '../abilities/events.ts';
import type { PlayOf } from '../assembly/feature.ts';
import { type Hands, setPack } from './hands.ts';
import { nameOf } from './labels.ts';
import { clings, isCursed, type Lot, stackId } from './lot.ts';
import { isInUse, isOwn, lotsOf, type Pack, withLots } from './pack.ts';
import type { WithGear } from './play.ts';
import { tornAway } from './prospects.ts';
import { withPiece } from './stacks.ts';

/** Of several swords or suits, one is in use. What heals is not in use until it is gone. */
function isDue(pack: Pack, lot: Lot, lots: Lot[]): boolean {
  if (!isOwn(lot) || lot.curse || !lot.item.cursed || lot.item.heals) return false;
  const { id, weapon, armor } = lot.item;
  const isTaken = (other: Lot): boolean => isOwn(other) && other.item.id === id && !!other.curse;
  return isInUse(pack, lot.item) && !((weapon ?? armor) && lots.some(isTaken));
}

export function keepItemsInUse(play: PlayOf<WithGear>): void {
  for (const { id, sheet } of Object.values(play.game.creatures)) {
    if (sheet.kind !== 'hero') continue;
    const isArmed = (lot: Lot): boolean =>
      isOwn(lot) && lot.item.id === sheet.wields && !!lot.item.weapon;
    if (sheet.wields && !sheet.particulars.some(isArmed)) setGifts(play, id, { wields: null });
    if (!sheet.particulars.some((lot) => isDue(sheet, lot, sheet.particulars))) continue;
    let lots = lotsOf(sheet);
    const next = (): Lot | undefined => lots.find((lot) => isDue(sheet, lot, lots));
    for (let lot = next(); lot; lot = next()) lots = withPiece(lots, lot, { curse: 'holds' });
    setPack(play, id, withLots(sheet, lots));
  }
}

/** Whether a hidden curse stops the change. It is not refused, since the curse is then known. */
export function isThwarted(hands: Hands, attempt: string, after: Pack): boolean {
  const { bearer } = hands.holder;
  const lot = tornAway(bearer, after);
  if (lot?.curse !== 'holds') return false;
  const shown = (each: Lot): Lot =>
    clings(each) && stackId(each) === stackId(lot) ? { ...each, curse: 'shown' } : each;
  setPack(hands.play, hands.id, withLots(bearer, lotsOf(bearer).map(shown)));
  hands.tell(attempt, { did: 'fail', reason: `${nameOf(hands.kit, lot)} is cursed, and clings.` });
  return true;
}

/** Players hear of it only if they knew of the curse. */
export function liftCurse(hands: Hands, stack: string): void {
  const { bearer } = hands.holder;
  const [lots, seen] = [lotsOf(bearer), hands.held(stack)];
  const isMeant = (lot: Lot): boolean => stackId(lot) === stack && isCursed(lot);
  if (!lots.some(isMeant)) refuse('That has no curse on it.');
  const freed = (lot: Lot): Lot =>
    isMeant(lot) ? { ...lot, curse: lot.curse === 'shown' ? 'lifted' : 'lifted-unseen' } : lot;
  hands.keep(withLots(bearer, lots.map(freed)));
  if (seen.curse === 'shown') hands.tell(nameOf(hands.kit, seen), { did: 'be-freed' });
  else hands.play.label(`Lift the curse of ${nameOf(hands.kit, seen)}`);
}
