export interface Item {
  name: string;
  art: string;
  /** In gold pieces, for a bundle where there is one. */
  price: number;
  /** How many items it counts as, for a bundle where there is one. */
  load?: number;
  /** For things sold several at a time and counted singly. */
  bundle?: { pieces: number; plural: string };
  /** What it is good for, where its numbers do not say. */
  words?: string;
  /** For things that hold water. */
  loadWhenFull?: number;
  light?: { hours: number };
}

/** Single pieces of each. What has run out is left out. */
export type Items<Id extends string = string> = Partial<Record<Id, number>>;

export const countOf = <Id extends string>(items: Items<Id>, id: NoInfer<Id>): number =>
  items[id] ?? 0;

export function writeCount<Id extends string>(
  items: Items<Id>,
  id: NoInfer<Id>,
  count: number,
): void {
  if (count > 0) items[id] = count;
  else delete items[id];
}

/** "Dagger", "Dagger × 2" or "10 arrows". */
export function countedItem({ name, bundle }: Item, count: number): string {
  if (bundle) return `${count} ${count === 1 ? name.toLowerCase() : bundle.plural}`;
  return count === 1 ? name : `${name} × ${count}`;
}

export const GEAR_LIMITS = {
  count: 999,
  gold: 999_999,
  load: 99,
  words: 300,
  formula: 40,
  healingDice: 12,
  charges: 99,
  /** In one pack or one pile. */
  lots: 100,
  piles: 30,
  shops: 200,
  ownItems: 100,
} as const;
