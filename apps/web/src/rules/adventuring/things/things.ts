// The monsters, items and shops that a page of the journal can link to.
import { shopsOf, type ShopView } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { Panels } from '../../../table/frame/panels.svelte.ts';
import type { NamedThing } from '../../../table/rule-set-ui.ts';
import { kitOf, worldOf } from '../adventure.ts';
import ThingCard from './ThingCard.svelte';

const named = (kind: NamedThing['kind'], all: Record<string, { name: string }>): NamedThing[] =>
  Object.entries(all).map(([id, { name }]) => ({ kind, id, name }));

export function thingsAt(top: Tabletop): NamedThing[] {
  const { trade, monsters } = worldOf(top);
  return [
    ...shopsOf<ShopView>(trade).map(([id, { name, open }]) => ({
      kind: 'shop' as const,
      id,
      name,
      open,
    })),
    ...trade.own.map(({ id, name }) => ({ kind: 'item' as const, id, name })),
    ...named('monster', { ...monsters?.own, ...monsters?.builtIn }),
    ...named('item', kitOf(top).items),
  ];
}

export function open(panels: Panels, thing: NamedThing): void {
  if (thing.kind === 'shop') [panels.page, panels.tool, panels.topic] = [null, 'Shop', thing.id];
  else panels.card = { Card: ThingCard, thing };
}
