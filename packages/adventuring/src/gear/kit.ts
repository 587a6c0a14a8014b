import type { PhaseId } from '@dodeca/protocol';
import type { Kind, Lists, Lot } from './lot.ts';
import type { OwnItem } from './own-item.ts';
import { type Baggage, isBaggage, type Pack } from './pack.ts';
import type { Use } from './uses.ts';

export const GROUPS = ['Weapons', 'Armour', 'Other stuff', 'Special'] as const;

export interface Description {
  group: (typeof GROUPS)[number];
  /** Such as "1d6 · Melee/Close". */
  detail: string;
  /** The phase in which a weapon strikes. */
  mark: string | null;
}

/** For a game that limits what a hero carries. */
export interface Scales<Bearer extends Pack = Pack> {
  loadOf(bearer: Bearer): number;
  loadOfLot(lot: Lot): number;
  capacityOf(bearer: Bearer): number;
  capacityOfHireling(sheet: object): number;
}

export const capacityOn = (scales: Scales, bearer: Pack): number =>
  isBaggage(bearer) ? bearer.capacity : scales.capacityOf(bearer);

export const baggageOf = ({ scales }: Kit, hireling: object, pack: Pack): Baggage => ({
  ...pack,
  capacity: scales?.capacityOfHireling(hireling) ?? 0,
});

/** One game's rules of gear, as they stand at one table. */
export interface Kit<Bearer extends Pack = Pack> extends Lists {
  suits: readonly string[];
  /** The length of a round, in seconds. */
  round: number;
  /** When, in a fight, a hero handles things. */
  phase: PhaseId;
  /** Its mark in the log, where that is always the same. */
  mark?: string;
  scales: Scales<Bearer> | null;
  describe(kind: Kind): Description;
  /** Null for what is used in some other way: fought with, worn, lit or filled. */
  useOf(listed: string): Use | null;
  /** Asked of a bearer who has just put a suit on. */
  barToWearing?(bearer: Bearer): string | null;
  barToLighting(lot: Lot, party: Pack[]): string | null;
  /** The numbers that gear bears on, by name. */
  figures(bearer: Bearer): Record<string, string>;
  /** All that holds a bearer back. What is new after a change is worth a warning. */
  drawbacks(bearer: Bearer): string[];
}

/** `numbers` is what the game makes of it as a weapon, a suit or a thing of magic. */
export function describeOwn(item: OwnItem, numbers: Partial<Description> = {}): Description {
  const { heals, words, abilities = [] } = item;
  const names = abilities.flatMap(({ name }) => (name === item.name ? [] : name));
  const detail = [numbers.detail, heals && `Heals ${heals}`, ...names, words];
  return { group: 'Special', mark: null, ...numbers, detail: detail.filter(Boolean).join(' · ') };
}
