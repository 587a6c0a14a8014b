<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import { useChoices } from '../planning/choices.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Menu from '../ui/Menu.svelte';
  import { listOf } from '../ui/words.ts';
  import { creatureItems } from './creature-items.ts';

  const { creatures }: { creatures: CreatureView[] } = $props();
  const around = { top: useTabletop(), desk: useMapDesk(), choices: useChoices() };
</script>

<Menu
  label="More for {listOf(creatures.map(({ name }) => name))}"
  class="button bare square"
  items={creatureItems(around, creatures)}
>
  {#snippet trigger()}<Ellipsis size={18} />{/snippet}
</Menu>
