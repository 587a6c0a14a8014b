import { inHalves, listed } from '@dodeca/adventuring/public';
import type { EffectView } from '@dodeca/protocol';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { spanText } from '../time/clock.ts';
import type { World } from '../world.ts';
import { capacityOf, isFullyLoaded, loadOf, loadOfLot } from './load.ts';
import { type Bearer, lotsOf, withLots } from './pack.ts';
import { particularsOf } from './particulars.ts';
import { lightsAmong, type StackView, stackViews } from './stack-view.ts';
import { withoutNotes } from './stacks.ts';

export interface ItemView extends StackView {
  load: number;
}

export interface PackView {
  items: ItemView[];
  /** Such as "2½ of 3". */
  load: string;
  /** Such as "½ free"; null when there is no room. */
  free: { label: string; load: number } | null;
  /** What a full pack costs its bearer. */
  warning: string | null;
  gold: number;
  /** With none of the GM's notes. */
  bearer: Bearer;
  poisoned: boolean;
}

/** The ids of the effects that an antitoxin ends. */
export const poisonsIn = ({ effects }: Sheet): string[] =>
  listed(effects).flatMap(([id, { kind }]) => (kind === 'poisoned' ? id : []));

export function packView(hero: Hero, { options, clock }: World, gm: boolean): PackView {
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  const room = capacity - load;
  const burden = room < 0 ? `Over the limit by ${inHalves(-room)}` : 'A full load';
  const lots = lotsOf(hero);
  return {
    items: stackViews(lots, clock, gm).map((stack) => ({
      ...stack,
      state: stack.lot.item === hero.armor ? 'Worn' : stack.state,
      load: loadOfLot(stack.lot, options),
    })),
    load: `${inHalves(load)} of ${capacity}`,
    free: room > 0 ? { label: `${inHalves(room)} free`, load: room } : null,
    warning: isFullyLoaded(hero, options) ? `${burden}: −1 on Dexterity rolls` : null,
    gold: hero.gold,
    bearer: withLots(hero, withoutNotes(lots)),
    poisoned: poisonsIn(hero).length > 0,
  };
}

/** A light is shown like an effect, but it belongs to the torch and goes where that goes. */
export const lightViews = (sheet: Sheet, clock: number): EffectView[] =>
  lightsAmong(sheet.kind === 'hero' ? particularsOf(sheet) : []).map(({ until, ...light }) => ({
    ...light,
    left: spanText(until - clock),
  }));
