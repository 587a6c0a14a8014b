<script lang="ts">
  import { fieldsOf } from '@dodeca/open/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { NamedThing } from '../../../table/rule-set-ui.ts';
  import PlaceHidden from '../../adventuring/monsters/PlaceHidden.svelte';
  import FieldList from '../fields/FieldList.svelte';
  import { worldOf } from '../open-table.ts';
  import { layoutFor } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';

  const { thing }: { thing: NamedThing } = $props();
  const top = useTabletop();

  const world = $derived(worldOf(top));
  const monster = $derived(world?.monsters[thing.id]);
</script>

{#if world && monster}
  {const layout = $derived(layoutFor(monster, world))}
  <ul>
    <MonsterCard id={thing.id} {monster} {layout}><PlaceHidden monster={thing.id} /></MonsterCard>
  </ul>
  <div class="paper"><FieldList fields={fieldsOf(layout)} values={monster.values} /></div>
{:else}
  <p class="quiet">It is no longer in the bestiary.</p>
{/if}

<style>
  .paper {
    padding: var(--space-3);
    border-radius: var(--radius-lg);
  }
</style>
