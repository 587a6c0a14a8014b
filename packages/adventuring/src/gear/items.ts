import type { Item } from './item.ts';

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
