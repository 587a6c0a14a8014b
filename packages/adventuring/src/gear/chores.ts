import type { Kit } from './kit.ts';
import { isListed, itemOf, kindId, type Lot } from './lot.ts';
import { isBaggage, lotsOf, type Pack, withLots } from './pack.ts';
import { barToActing, type Holder, type Duration, type Prospect, prospect } from './prospects.ts';
import { takeFrom } from './stacks.ts';

// What can be done to a piece that then stays in the pack.

export const CHORE_IDS = [
  'wear',
  'take-off',
  'wield',
  'put-away',
  'light',
  'put-out',
  'fill',
  'empty',
] as const;

export type ChoreId = (typeof CHORE_IDS)[number];

export interface Surroundings {
  /** The packs of the living heroes and hirelings. */
  party: Pack[];
  kit: Kit;
  clock: number;
}

interface Chore {
  name: string;
  takes: Duration;
  fits(lot: Lot, pack: Pack, kit: Kit): boolean;
  lacks?(lot: Lot, around: Surroundings): string | null;
  becomes?(lot: Lot, clock: number): Lot;
  leaves?(lot: Lot): Partial<Pack>;
}

export const CHORES: Record<ChoreId, Chore> = {
  wear: {
    name: 'Wear',
    takes: 'long',
    fits: ({ item }, pack, { suits }) =>
      (isListed(item) ? suits.includes(item) : item.armor !== undefined) &&
      kindId(item) !== pack.armor &&
      !isBaggage(pack),
    leaves: ({ item }) => ({ armor: kindId(item) }),
  },
  'take-off': {
    name: 'Take off',
    takes: 'long',
    fits: ({ item }, { armor }) => kindId(item) === armor,
    leaves: () => ({ armor: null }),
  },
  wield: {
    name: 'Wield',
    takes: 'free',
    fits: ({ item }, pack) =>
      !isListed(item) && item.weapon !== undefined && item.id !== pack.wields && !isBaggage(pack),
    leaves: ({ item }) => ({ wields: kindId(item) }),
  },
  'put-away': {
    name: 'Put away',
    takes: 'free',
    fits: ({ item }, { wields }) => kindId(item) === wields,
    leaves: () => ({ wields: undefined }),
  },
  light: {
    name: 'Light',
    takes: 'turn',
    fits: ({ item, litAt }, _, kit) => itemOf(kit, item).light !== undefined && litAt === undefined,
    lacks: (lot, { kit, party }) => kit.barToLighting(lot, party),
    becomes: (lot, clock) => ({ ...lot, litAt: clock }),
  },
  'put-out': {
    name: 'Put out',
    takes: 'free',
    fits: ({ litAt }) => litAt !== undefined,
    becomes(lot, clock) {
      const burnt = (lot.burnt ?? 0) + clock - (lot.litAt ?? clock);
      return { ...lot, litAt: undefined, burnt: burnt > 0 ? burnt : undefined };
    },
  },
  fill: {
    name: 'Fill',
    takes: 'long',
    fits: ({ item, full }, _, kit) => itemOf(kit, item).loadWhenFull !== undefined && !full,
    becomes: (lot) => ({ ...lot, full: true }),
  },
  empty: {
    name: 'Empty',
    takes: 'free',
    fits: ({ full }) => full === true,
    becomes: (lot) => ({ ...lot, full: undefined }),
  },
};

export const choresFor = (kit: Kit, lot: Lot, pack: Pack): ChoreId[] =>
  CHORE_IDS.filter((id) => CHORES[id].fits(lot, pack, kit));

/** Does it to one piece of the stack. */
export function doing(holder: Holder, id: ChoreId, stack: string, around: Surroundings): Prospect {
  const chore = CHORES[id];
  const { taken, rest } = takeFrom(lotsOf(holder.bearer), stack, 1);
  const [piece] = taken;
  const changed = taken.map((lot) => chore.becomes?.(lot, around.clock) ?? lot);
  const after = withLots(holder.bearer, [...rest, ...changed]);
  if (piece) Object.assign(after, chore.leaves?.(piece));
  const barred = barToActing(holder, chore.takes) ?? (piece && chore.lacks?.(piece, around));
  const unfit = id === 'wear' ? around.kit.barToWearing?.(after) : null;
  return prospect(holder, after, around.kit, barred ?? unfit ?? null);
}

// The ids of the options that handle gear, so that a pack or a pile can plan them.

export const turnId = (verb: ChoreId | 'use' | 'give', stack: string): string => `${verb}-${stack}`;

export const pickUpId = (pile: string, stack: string): string => `take-${pile}-${stack}`;

export const trialId = (whom: 'friend' | 'foe', stack: string): string => `try-${whom}-${stack}`;
