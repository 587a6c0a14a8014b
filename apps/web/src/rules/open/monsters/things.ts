// The monsters that a page of the journal can link to.
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { Panels } from '../../../table/frame/panels.svelte.ts';
import type { NamedThing } from '../../../table/rule-set-ui.ts';
import { worldOf } from '../open-table.ts';
import ThingCard from './ThingCard.svelte';

export const thingsAt = (top: Tabletop): NamedThing[] =>
  Object.entries(worldOf(top)?.monsters ?? {}).map(([id, { name }]) => ({
    kind: 'monster',
    id,
    name,
  }));

export function open(panels: Panels, thing: NamedThing): void {
  panels.card = { Card: ThingCard, thing };
}
