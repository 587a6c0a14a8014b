<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Rule from '../../../ui/Rule.svelte';
  import { illusionOf } from './illusion-of.ts';
  import Observers from './Observers.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
</script>

<div>
  <h2>Illusions</h2>
  <p class="quiet">
    Whoever comes upon one rolls Notice against its caster, once. When it leaves the caster’s sight,
    hide its token to end it.
  </p>
  {#each top.followers as image (image.id)}
    {const illusion = $derived(illusionOf(image))}
    {#if illusion?.beliefs}
      <section aria-label={image.name}>
        <Rule title={image.name} note="by {top.table.creatures[image.follows ?? '']?.name}" />
        <q>{illusion.words}</q>
        <Observers {image} beliefs={illusion.beliefs} {close} />
      </section>
    {/if}
  {/each}
</div>

<style>
  div,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-xl);
  }

  q {
    font-size: var(--text-base);
    overflow-wrap: anywhere;
  }
</style>
