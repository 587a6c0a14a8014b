<!-- The foot of a sheet: private notes, and ways to take it away. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Notes from './Notes.svelte';

  interface Props {
    creature: CreatureView;
    /** Of the private notes. */
    title?: string;
    /** Other ways to take it away. */
    children?: Snippet;
  }

  const { creature, title, children }: Props = $props();
  const top = useTabletop();

  /** Within `print`, Chromium will not run what Svelte needs to draw, so the page is laid out first. */
  function printSheet(): void {
    dispatchEvent(new Event('beforeprint'));
    print();
  }
</script>

{#if top.session.runs(creature.id)}<Notes creature={creature.id} {title} />{/if}
<div>
  <button class="button" onclick={printSheet}><Printer size={16} /> Print</button>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
  }
</style>
