import { countOf } from './gear/items.ts';
import type { Pack } from './gear/pack.ts';

/** The name under which the history of an item's number is looked up. */
export const itemCount = (item: string): string => `item-${item}`;

export function countsOf(
  sheet: { hp: number } & (({ kind: 'hero' } & Pack) | { kind: 'monster' }),
): Record<string, number> {
  if (sheet.kind === 'monster') return { hp: sheet.hp };
  const { hp, gold, items } = sheet;
  const pieces = Object.keys(items).map((item) => [itemCount(item), countOf(items, item)] as const);
  return { hp, gold, ...Object.fromEntries(pieces) };
}
