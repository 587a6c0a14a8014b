import type { Footing } from '@dodeca/protocol';
import { type Change, changesBetween, inHalves } from '../figures.ts';
import { capacityOn, type Kit } from './kit.ts';
import { clings, type Lot, stackId } from './lot.ts';
import { seenItem } from './own-item.ts';
import { isBaggage, isInUse, isOwn, lotsOf, type OwnLot, type Pack, withLots } from './pack.ts';
import { inStack, piecesIn, takeFrom } from './stacks.ts';

// What a change to a pack would come to. The table decides by it, and browsers show it first.

export interface Holder {
  name: string;
  footing: Footing;
  fighting: boolean;
  benched?: boolean;
  bearer: Pack;
}

export interface Prospect {
  before: Pack;
  after: Pack;
  /** Why the rules forbid it, as a sentence. */
  barred: string | null;
}

/** How long a thing takes in a fight: no time, a whole turn, or longer than a round. */
export type Duration = 'free' | 'turn' | 'long';

export function barToActing(
  { name, footing, fighting, benched }: Holder,
  takes: Duration,
): string | null {
  if (benched) return `${name} is on the bench.`;
  if (footing !== 'standing') return `${name} is ${footing}.`;
  if (!fighting || takes === 'free') return null;
  return takes === 'long'
    ? 'That takes too long to do in a fight.'
    : `In a fight that takes ${name}’s turn, so it has to be planned.`;
}

/** A hero whom the GM has overloaded can still do whatever adds nothing. */
function barToCarrying({ name, bearer }: Holder, after: Pack, { scales }: Kit): string | null {
  if (!scales) return null;
  const [load, most] = [scales.loadOf(after), capacityOn(scales, after)];
  if (load <= most || load <= scales.loadOf(bearer)) return null;
  return `${name} has no room: the load would be ${inHalves(load)} of ${most}.`;
}

/** The cursed lot that this change would take from its bearer, or out of use. */
export function tornAway(before: Pack, after: Pack): OwnLot | undefined {
  const gripping = ({ particulars }: Pack, lot: Lot): number =>
    piecesIn(inStack(particulars.filter(clings), stackId(lot)));
  return before.particulars
    .filter(isOwn)
    .filter(clings)
    .find(
      (lot) =>
        gripping(after, lot) < gripping(before, lot) ||
        (isInUse(before, lot.item) && !isInUse(after, lot.item)),
    );
}

/** One that has yet to show itself is no bar, which would tell of it. */
function barByCurse({ name, bearer }: Holder, after: Pack): string | null {
  const lot = tornAway(bearer, after);
  return lot?.curse === 'shown'
    ? `${lot.name ?? seenItem(lot.item).name} is cursed, and ${name} cannot be rid of it.`
    : null;
}

export const prospect = (
  holder: Holder,
  after: Pack,
  kit: Kit,
  barred: string | null,
): Prospect => ({
  before: holder.bearer,
  after,
  barred: barred ?? barByCurse(holder, after) ?? barToCarrying(holder, after, kit),
});

/** With null, someone else does the work, and the holder need not even be awake. */
export function gaining(holder: Holder, lots: Lot[], takes: Duration | null, kit: Kit): Prospect {
  const after = withLots(holder.bearer, [...lotsOf(holder.bearer), ...lots]);
  return prospect(holder, after, kit, takes && barToActing(holder, takes));
}

export function parting(
  holder: Holder,
  stack: string,
  count: number,
  takes: Duration,
): Prospect & { taken: Lot[] } {
  const before = holder.bearer;
  const { taken, rest } = takeFrom(lotsOf(before), stack, count);
  const after = withLots(before, rest);
  const barred = barToActing(holder, after.armor === before.armor ? takes : 'long');
  const loose = taken.map((lot) => (clings(lot) ? { ...lot, curse: undefined } : lot));
  return { before, after, barred: barred ?? barByCurse(holder, after), taken: loose };
}

/** A hero helps itself from a hireling's pack, and the hireling need not even be awake. */
export function barToTaking(taker: Holder, hireling: Holder): string | null {
  if (hireling.benched) return `${hireling.name} is on the bench.`;
  const inFight = `In a fight ${hireling.name} has to hand it over, as a turn.`;
  return barToActing(taker, 'free') ?? (taker.fighting ? inFight : null);
}

/** Only the GM can let a hero pay more than is in the purse, which is then empty. */
export function paying<Deal extends Prospect>({ name }: Holder, deal: Deal, price: number): Deal {
  const { gold } = deal.after;
  const short = price > gold ? `${name} has ${gold} gp, and that takes ${price}.` : null;
  const after = { ...deal.after, gold: Math.max(0, gold - price) };
  return { ...deal, after, barred: deal.barred ?? short };
}

/** Counting out gold takes longer than a round. */
export function spending(holder: Holder, price: number): Prospect {
  const { bearer } = holder;
  const barred = barToActing(holder, 'long');
  return paying(holder, { before: bearer, after: bearer, barred }, price);
}

export interface Consequences {
  changes: Change[];
  warnings: string[];
}

function figuresOf(kit: Kit, bearer: Pack): Record<string, string> {
  const { scales } = kit;
  const load = scales && {
    Load: `${inHalves(scales.loadOf(bearer))} of ${capacityOn(scales, bearer)}`,
  };
  return { ...load, ...(!isBaggage(bearer) && kit.figures(bearer)), Gold: `${bearer.gold} gp` };
}

export function consequencesOf({ before, after }: Prospect, kit: Kit): Consequences {
  const drawbacksOf = (bearer: Pack): string[] => (isBaggage(bearer) ? [] : kit.drawbacks(bearer));
  const known = drawbacksOf(before);
  return {
    changes: changesBetween(figuresOf(kit, before), figuresOf(kit, after)),
    warnings: drawbacksOf(after).filter((words) => !known.includes(words)),
  };
}
