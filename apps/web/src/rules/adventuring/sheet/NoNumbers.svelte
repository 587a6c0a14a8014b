<!-- For the GM, on the sheet of a person who has none of its own. -->
<script lang="ts">
  import { compareNames, type CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Rule from '../../../ui/Rule.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  let chosen = $state('');

  const bestiary = $derived(
    (top.gm?.bestiary ?? []).toSorted((a, b) => compareNames(a.name, b.name)),
  );

  const give = (monster: string | null): unknown =>
    top.send({ type: 'give-numbers', creature: creature.id, monster });
</script>

<section aria-label="Numbers">
  <Rule title="Numbers" />
  <p>{creature.name} has none yet, and fights and rolls with a plain commoner’s.</p>
  <div>
    <select class="field" aria-label="Numbers from the bestiary" bind:value={chosen}>
      <option value="">From the bestiary…</option>
      {#each bestiary as { id, name, kind } (id)}<option value={id}>{name} ({kind})</option>{/each}
    </select>
    <button class="button" disabled={!chosen} onclick={() => give(chosen)}>Use these</button>
  </div>
  <button class="button" onclick={() => give(null)}>Type them in</button>
</section>

<style>
  section,
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  div {
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
