import type { PackedShop } from '@dodeca/adventuring';
import { FIRST_SHOP } from '@dodeca/adventuring/public';
import {
  checkedEntry,
  copyOf,
  entryKey,
  nounsOf,
  type PrepPack,
  type RuleSet,
} from '@dodeca/engine';
import { cached } from '@dodeca/protocol';
import { RULE_SETS } from '../rule-sets.ts';
import type { Adventure, Store } from './adventure.ts';
import { idOf, sceneOf } from './scene-of.ts';

type Unchecked = Parameters<typeof checkedEntry>[1];

function thingsOf(rules: RuleSet, adventure: Adventure): Unchecked[] {
  const { monsters, items, spells = [], powers = [], shops, piles } = adventure;
  const idIn = (kind: string, name: string): string =>
    (rules.prep?.kinds[kind]?.idPrefix ?? '') + idOf(name);
  const entries = (kind: string, things: { name: string }[]): Unchecked[] =>
    things.map((data) => ({ kind, id: idIn(kind, data.name), data }));
  const withIds = (kind: string, things: { name: string }[]): Unchecked[] =>
    entries(
      kind,
      things.map((each) => ({ ...each, id: idIn(kind, each.name) })),
    );

  const listed = (rules.prep?.kinds.shop?.lift(rules.newWorld, FIRST_SHOP) as PackedShop).shelf;
  const own = (item: string): Adventure['items'][number] | undefined =>
    items.find(({ name }) => name === item);
  const itemId = (item: string): string => (own(item) ? idIn('item', item) : item);
  const priceOf = (item: string): number | undefined =>
    (own(item)?.face ?? own(item) ?? listed[item])?.price;

  function shopOf({
    name,
    keeper,
    stock,
    wares = {},
    pays = {},
  }: Store): { name: string } & Record<string, unknown> {
    const endless = (stock === 'everything' ? Object.keys(listed) : stock).map(
      (item) => [item, {}] as const,
    );
    const shelf = [...endless, ...Object.entries(wares)].map(
      ([item, ware]) =>
        [
          itemId(item),
          {
            price: priceOf(item),
            left: null,
            ...(typeof ware === 'number' ? { left: ware } : ware),
          },
        ] as const,
    );
    return {
      name,
      keeper: keeper && idOf(keeper.name),
      shelf: Object.fromEntries(shelf),
      pays: Object.fromEntries(Object.entries(pays).map(([item, price]) => [itemId(item), price])),
    };
  }

  return [
    ...entries('monster', monsters),
    ...withIds('spell', spells),
    ...withIds('power', powers),
    ...entries('item', items),
    ...entries('shop', shops.map(shopOf)),
    ...entries(
      'pile',
      piles.map((pile) => ({
        ...pile,
        goods: Object.entries(pile.goods).map(([item, count]) => ({ item: itemId(item), count })),
      })),
    ),
  ];
}

/** It is checked as one from a file would be, once. */
export const packOf = cached((adventure: Adventure): PrepPack => {
  const rules = RULE_SETS.find(({ id }) => id === adventure.rules);
  if (!rules) throw new Error(`No rule set is called ${adventure.rules}.`);
  const chapters = adventure.chapters.map((chapter) => sceneOf(rules, adventure, chapter));
  const given: Unchecked[] = [
    ...chapters.map(({ scene }) => ({ kind: 'scene', id: idOf(scene.name), data: scene })),
    ...chapters.flatMap(({ pages }) => pages.map(([id, data]) => ({ kind: 'page', id, data }))),
    ...adventure.pages.map(({ title: name, folder = '', ...page }) => ({
      kind: 'page',
      id: idOf(name),
      data: { name, folder, ...page },
    })),
    ...thingsOf(rules, adventure),
  ];
  const entries = copyOf(given).map((each) => {
    const checked = checkedEntry({ rules, fits: true }, each);
    if (!checked.ok) throw new Error(`In the ${each.kind} ${each.id}: ${checked.reason}`);
    return checked.entry;
  });
  if (new Set(entries.map(entryKey)).size < entries.length)
    throw new Error(`Two things in ${adventure.name} have names that give one id.`);
  const { id, name } = adventure;
  return { id, name, rules: { id: rules.id, name: rules.name }, nouns: nounsOf(rules), entries };
});
