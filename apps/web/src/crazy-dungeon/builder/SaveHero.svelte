<script lang="ts">
  import { heroFileText } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { sheetOf } from '../dungeon.ts';

  const { creature }: { creature: CreatureView } = $props();

  const sheet = $derived(sheetOf(creature));
</script>

{#if sheet?.kind === 'hero'}
  <a
    class="button"
    download="{creature.name}.json"
    href="data:application/json;charset=utf-8,{encodeURIComponent(
      heroFileText(creature, sheet.saved),
    )}"
  >
    <Download size={16} /> Save to a file
  </a>
{/if}
