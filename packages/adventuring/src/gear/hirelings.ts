// A hireling has a pack for as long as it is hired and alive, and nothing in it is ever lost.
import { type Creature, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { PlayOf } from '../assembly/feature.ts';
import type { TradeEvent } from '../trade/events.ts';
import type { GearEvent } from './events.ts';
import { Hands, setPack } from './hands.ts';
import { labelOf } from './labels.ts';
import { isBaggage, lotsOf, type Pack } from './pack.ts';
import type { WithGear } from './play.ts';
import { barToTaking, gaining, parting } from './prospects.ts';

type Sheet = WithGear['sheet'];

const EMPTY: Pack = { gold: 0, armor: null, items: {}, particulars: [] };

/** The pile is its own, since another might have no room, and a death cannot be refused. */
export function leavePacks(play: PlayOf<WithGear>, creatures: Creature<Sheet>[]): void {
  for (const { id: creature, name, sheet } of creatures) {
    if (sheet.kind === 'hero' || !sheet.pack) continue;
    const pile = {
      name: `${name}’s pack`,
      shown: true,
      gold: sheet.pack.gold,
      lots: lotsOf(sheet.pack),
      owned: true as const,
    };
    const left = pile.gold > 0 || pile.lots.length > 0;
    if (left) play.record<TradeEvent>({ type: 'pile-set', id: play.newId(), pile });
    play.record<GearEvent>({ type: 'pack-given-up', creature, left });
  }
}

export function keepPacksInStep(play: PlayOf<WithGear>): void {
  for (const creature of Object.values(play.game.creatures)) {
    const { id, hired, sheet } = creature;
    if (sheet.kind === 'hero') continue;
    const carries = hired === true && !sheet.dead;
    if (carries && !sheet.pack) setPack(play, id, EMPTY);
    else if (!carries && sheet.pack) leavePacks(play, [creature]);
  }
}

/** New numbers for a person, who keeps what is on it and what it carries. */
export const refit = <Own extends Sheet>(old: Own, numbers: Own): Own => ({
  ...numbers,
  effects: old.effects,
  ...(old.kind === 'monster' && old.pack && { pack: old.pack }),
});

function hirelingBeside(hands: Hands, from: CreatureId): Hands {
  const hireling = new Hands(hands.play, from);
  const { name, bearer } = hireling.holder;
  if (!isBaggage(bearer) || from === hands.id) refuse(`Only ${name} can hand that over.`);
  hands.may('take it', barToTaking(hands.holder, hireling.holder));
  return hireling;
}

export function takeItem(hands: Hands, stack: string, count: number, from: CreatureId): void {
  const hireling = hirelingBeside(hands, from);
  const what = labelOf(hands.kit, hireling.held(stack, count), count);
  const loss = parting(hireling.holder, stack, count, 'free');
  const gain = gaining(hands.holder, loss.taken, null, hands.kit);
  hands.may(`take ${what}`, gain.barred);
  hireling.keep(loss.after);
  hands.keep(gain.after);
  hands.tell(what, { did: 'take-from', other: from });
}

export function takeGold(hands: Hands, amount: number, from: CreatureId): void {
  const hireling = hirelingBeside(hands, from);
  const [{ bearer }, { name, bearer: theirs }] = [hands.holder, hireling.holder];
  if (amount > theirs.gold) refuse(`${name} has only ${theirs.gold} gp.`);
  hireling.keep({ ...theirs, gold: theirs.gold - amount });
  hands.keep({ ...bearer, gold: bearer.gold + amount });
  hands.tell(`${amount} gp`, { did: 'take-from', other: from });
}
