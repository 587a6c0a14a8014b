// Spending uses and charges, and getting uses back.
import type { CreatureId } from '@dodeca/protocol';
import type { GearEvent } from '../gear/events.ts';
import { setPack } from '../gear/hands.ts';
import type { Lot } from '../gear/lot.ts';
import { outlastsCharges, seenItem } from '../gear/own-item.ts';
import { isOwn, lotsOf, type OwnLot, type Pack, withLots } from '../gear/pack.ts';
import { withPiece } from '../gear/stacks.ts';
import type { Limited } from './ability.ts';
import { setGifts } from './events.ts';
import { usesLeft } from './held.ts';
import { chargesFor, copiesFor, leftIn, usesIn } from './item-uses.ts';
import type { AbilityPlay, WithAbilities } from './rules.ts';

type Counts = Record<string, number>;

const oneMore = (used: Counts | undefined, key: string): Counts => ({
  ...used,
  [key]: (used?.[key] ?? 0) + 1,
});

function spendFrom(
  play: AbilityPlay,
  creature: CreatureId,
  pack: Pack,
  [key, limit]: [string, Limited],
  copies: OwnLot[],
): void {
  // One wand is finished before the next is begun.
  const [lot] = copies
    .filter((each) => leftIn(each, key, limit) > 0)
    .sort((a, b) => (b.spent ?? 0) - (a.spent ?? 0));
  if (!lot) return;
  const charges = chargesFor(lot, key);
  const isGone = charges === 1 && !outlastsCharges(lot.item);
  const worn = {
    ...(charges < Infinity && { spent: (lot.spent ?? 0) + 1 }),
    ...(usesIn(limit) < Infinity && { used: oneMore(lot.used, key) }),
  };
  const others = lotsOf(pack).filter((each) => !isCopy(each, lot));
  setPack(
    play,
    creature,
    withLots(pack, [...others, ...withPiece(copies, lot, isGone ? null : worn)]),
  );
  if (!isGone || lot.item.charges === 1) return;
  const what = lot.name ?? seenItem(lot.item).name;
  play.record<GearEvent>({ type: 'gear-handled', creature, what, did: 'use-up' });
}

const isCopy = (lot: Lot, { item }: OwnLot): boolean =>
  isOwn(lot) && lot.item.id === item.id && !lot.item.face === !item.face;

export function spendUse(
  play: AbilityPlay,
  creature: CreatureId,
  key: string,
  limit: Limited,
): void {
  const sheet = play.game.creatures[creature]?.sheet;
  if (!sheet || usesLeft(sheet, key, limit) === Infinity) return;
  const copies = copiesFor(sheet, key);
  if (copies && sheet.kind === 'hero') spendFrom(play, creature, sheet, [key, limit], copies);
  else setGifts(play, creature, { used: oneMore(sheet.used, key) });
}

/** The keys of all that it and its items have used. */
export const keysUsed = (sheet: WithAbilities['sheet']): string[] =>
  [sheet, ...(sheet.kind === 'hero' ? sheet.particulars : [])].flatMap(({ used = {} }) =>
    Object.keys(used),
  );

export function giveBack(play: AbilityPlay, creature: CreatureId, keys: string[]): void {
  const sheet = play.game.creatures[creature]?.sheet;
  const kept = (used: Counts = {}): Counts | undefined => {
    const rest = Object.entries(used).filter(([key]) => !keys.includes(key));
    return rest[0] && Object.fromEntries(rest);
  };
  if (sheet?.used) setGifts(play, creature, { used: kept(sheet.used) ?? null });
  if (sheet?.kind !== 'hero' || !sheet.particulars.some(({ used }) => used)) return;
  const lots = lotsOf(sheet).map((lot) => ({ ...lot, used: kept(lot.used) }));
  setPack(play, creature, withLots(sheet, lots));
}

/** A rest gives every use back: to those who take it, and to all the monsters. */
export function restoreUses(play: AbilityPlay, resting: CreatureId[]): void {
  for (const { id, sheet } of Object.values(play.game.creatures))
    if (sheet.kind === 'monster' || resting.includes(id)) giveBack(play, id, keysUsed(sheet));
}
