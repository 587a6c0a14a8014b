// What a hero does with the things in a pack.
import { refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { setGifts } from '../abilities/events.ts';
import { barIfBenched } from '../bench.ts';
import { type ChoreId, CHORES, doing } from './chores.ts';
import { isThwarted } from './curses.ts';
import { Hands, holderIn, packsIn } from './hands.ts';
import { bundleOf, labelOf, nameOf } from './labels.ts';
import { itemOf } from './lot.ts';
import { lotsOf, packOf, withLots } from './pack.ts';
import { gaining, parting, spending } from './prospects.ts';
import { takeFrom } from './stacks.ts';

export function doChore(hands: Hands, stack: string, id: ChoreId): void {
  const { holder, play } = hands;
  const lot = hands.held(stack);
  const attempt = `${CHORES[id].name.toLowerCase()} ${nameOf(hands.kit, lot)}`;
  if (!CHORES[id].fits(lot, holder.bearer, hands.kit))
    refuse(`${holder.name} cannot ${attempt} as it is.`);
  const { clock } = play.game.world;
  const party = packsIn(play.game).flatMap(({ owner, pack }) =>
    owner.sheet.dead || owner.benched ? [] : pack,
  );
  const { after, barred } = doing(holder, id, stack, { party, kit: hands.kit, clock });
  if (!hands.may(attempt, barred) || isThwarted(hands, attempt, after)) return;
  hands.keep(after);
  if (after.wields !== holder.bearer.wields)
    setGifts(play, hands.id, { wields: after.wields ?? null });
  hands.tell(nameOf(hands.kit, lot), { did: id });
}

export function giveItem(hands: Hands, stack: string, count: number, to: CreatureId): void {
  const { holder, play } = hands;
  const what = labelOf(hands.kit, hands.held(stack, count), count);
  const attempt = `hand over ${what}`;
  const other = play.creature(to);
  if (to === hands.id || !packOf(other.sheet)) {
    const reason = 'Only another hero, or a hireling, can be given things.';
    if (!hands.turn.asTurn) refuse(reason);
    hands.may(attempt, reason);
    return;
  }
  barIfBenched(play, to);
  const loss = parting(holder, stack, count, 'turn');
  const gain = gaining(holderIn(play, other), loss.taken, null, play.kit);
  if (!hands.may(attempt, loss.barred ?? gain.barred)) return;
  if (isThwarted(hands, attempt, loss.after)) return;
  hands.keep(loss.after);
  hands.keep(gain.after, to);
  hands.tell(what, { did: 'give', other: to });
}

export function giveGold(hands: Hands, amount: number, to: CreatureId): void {
  const { holder, play } = hands;
  if (to === hands.id) refuse('Only another hero, or a hireling, can be given gold.');
  const { bearer } = new Hands(play, to).holder;
  barIfBenched(play, to);
  const { gold } = holder.bearer;
  if (amount > gold) refuse(`${holder.name} has only ${gold} gp.`);
  const loss = spending(holder, amount);
  hands.may('hand over gold', loss.barred);
  hands.keep(loss.after);
  hands.keep({ ...bearer, gold: bearer.gold + amount }, to);
  hands.tell(`${amount} gp`, { did: 'give', other: to });
}

/** Names one piece, or all of what comes in bundles. With null it gets its own name back. */
export function renameItem(hands: Hands, stack: string, wanted: string | null): void {
  const lot = hands.held(stack);
  const usual = itemOf(hands.kit, lot.item).name;
  const name = wanted ?? usual;
  if (name === nameOf(hands.kit, lot)) return;
  const { bearer } = hands.holder;
  const { taken, rest } = takeFrom(
    lotsOf(bearer),
    stack,
    bundleOf(hands.kit, lot.item) > 1 ? lot.count : 1,
  );
  const renamed = taken.map((piece) => ({ ...piece, name: name === usual ? undefined : name }));
  hands.keep(withLots(bearer, [...rest, ...renamed]));
  hands.tell(nameOf(hands.kit, lot), { did: 'rename', name });
}
