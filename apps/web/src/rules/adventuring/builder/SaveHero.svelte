<script lang="ts">
  import { heroFileText, isOwn } from '@dodeca/adventuring/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Download from '@lucide/svelte/icons/download';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { referenceOf, sheetOf } from '../adventure.ts';

  const { creature }: { creature: CreatureView } = $props();

  const top = useTabletop();
  const { heroFile } = referenceOf(top);

  const sheet = $derived(sheetOf(creature));
  const own = $derived(sheet?.pack?.bearer.particulars.filter(isOwn) ?? []);
  // A player is told the same of a cursed item as of any other.
  const savedBy = $derived(!top.gm && own[0] ? 'player' : undefined);
  const caution = $derived(
    top.gm
      ? own.some(({ item }) => item.face ?? item.cursed) &&
          'Your file has the secrets of these items. A player’s has none.'
      : savedBy &&
          'Any secrets of the GM’s own items stay at this table. For another, ask the GM to save the file.',
  );
</script>

{#if sheet?.kind === 'hero'}
  <a
    class="button"
    download="{creature.name}.json"
    href="data:application/json;charset=utf-8,{encodeURIComponent(
      heroFileText(heroFile, creature, sheet.saved, savedBy),
    )}"
  >
    <Download size={16} /> Save to a file
  </a>
  {#if caution}<small class="quiet">{caution}</small>{/if}
{/if}

<style>
  small {
    flex-basis: 100%;
  }
</style>
