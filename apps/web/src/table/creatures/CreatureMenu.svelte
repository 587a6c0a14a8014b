<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import { listOf } from '../../ui/words.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useChoices } from '../planning/choices.ts';
  import { creatureItems } from './creature-items.ts';

  const { creatures, named = false }: { creatures: CreatureView[]; named?: boolean } = $props();
  const around = {
    top: useTabletop(),
    desk: useMapDesk(),
    panels: usePanels(),
    choices: useChoices(),
  };
</script>

<Menu
  label="More for {listOf(creatures.map(({ name }) => name))}"
  class="button bare {named ? 'named' : 'square'}"
  items={creatureItems(around, creatures)}
>
  {#snippet trigger()}<Ellipsis size={18} />{#if named}More{/if}{/snippet}
</Menu>
