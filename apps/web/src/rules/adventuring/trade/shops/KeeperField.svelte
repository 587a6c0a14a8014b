<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';

  interface Props {
    keeper: CreatureId | undefined;
    choose: (keeper: CreatureId | null) => unknown;
  }

  const { keeper, choose }: Props = $props();
  const top = useTabletop();

  const creatures = $derived(
    top.everyone.toSorted((a, b) => Number(!a.person) - Number(!b.person)),
  );
</script>

<label>
  <span class="quiet">Keeper</span>
  <select class="field" bind:value={() => keeper ?? '', (id) => choose(id || null)}>
    <option value="">Nobody</option>
    {#if keeper && !top.table.creatures[keeper]}
      <option value={keeper}>Someone in another scene</option>
    {/if}
    {#each creatures as { id, name, trueName } (id)}
      <option value={id}>{trueName ? `${trueName}, as ${name}` : name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: grid;
    flex: 1 1 180px;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  span {
    font-size: var(--text-xs);
  }
</style>
