<script lang="ts">
  import { heroFileText } from '@dodeca/adventuring/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { adventureOf, sheetOf } from '../adventure.ts';

  const { creature }: { creature: CreatureView } = $props();

  const { heroFile } = adventureOf(useTabletop());

  const sheet = $derived(sheetOf(creature));
</script>

{#if sheet?.kind === 'hero'}
  <a
    class="button"
    download="{creature.name}.json"
    href="data:application/json;charset=utf-8,{encodeURIComponent(
      heroFileText(heroFile, creature, sheet.saved),
    )}"
  >
    <Download size={16} /> Save to a file
  </a>
{/if}
