<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import SheetBody from '../../adventuring/sheet/SheetBody.svelte';
  import FieldList from '../fields/FieldList.svelte';
  import { fieldsOn, sheetOf } from '../open-table.ts';
  import LiveSheet from './LiveSheet.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  const sheet = $derived(sheetOf(creature));
  const fields = $derived(sheet ? fieldsOn(top, sheet) : []);
</script>

<SheetBody {creature}>
  {#if sheet}<LiveSheet {creature} {sheet} {fields} />{/if}
  {#snippet printed()}
    <h2>{creature.name}</h2>
    <FieldList viewed {fields} values={sheet?.values ?? {}} />
  {/snippet}
</SheetBody>

<style>
  h2 {
    margin-bottom: var(--space-3);
    font-size: var(--text-2xl);
  }
</style>
