<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Skills from '../exploring/Skills.svelte';
  import Pack from '../gear/Pack.svelte';
  import Spells from '../magic/Spells.svelte';
  import { sheetOf } from '../x-table.ts';

  const { creature }: { creature: CreatureView } = $props();
  const sheet = $derived(sheetOf(creature));
</script>

{#if sheet}
  <div>
    {#if sheet.magic}<Spells {creature} />{/if}
    <Skills {creature} />
    {#if sheet.pack}<Pack {creature} />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-4);
    padding: var(--space-4);
  }
</style>
