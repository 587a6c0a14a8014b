<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { takePlace, tieDrag } from './ties.ts';

  const top = useTabletop();
</script>

<h2>Order of ties</h2>
<p class="quiet">
  Those in each group are equally quick. When they act in the same phase, the higher one goes first.
</p>
{#each top.gm?.ties ?? [] as tie, group (group)}
  <ol aria-label="Tie {group + 1}">
    {#each top.creatures(tie) as creature, index (creature.id)}
      {const phase = $derived(top.phase(top.fight?.combatants[creature.id]?.plan?.phase ?? null))}
      <li {...tieDrag(top, creature.id)}>
        <GripVertical size={16} color="var(--edge)" />
        <Avatar who={creature} hidden={creature.hidden} />
        <b class="clipped">{creature.name}</b>
        {#if phase}<PhaseChip text={phase.mark} />{/if}
        {#each [-1, 1] as step (step)}
          {const neighbour = $derived(tie[index + step])}
          <button
            class="button bare square"
            aria-label="{creature.name} {step < 0 ? 'earlier' : 'later'}"
            disabled={!neighbour}
            onclick={() => neighbour && takePlace(top, creature.id, neighbour)}
          >
            {#if step < 0}<ArrowUp size={18} />{:else}<ArrowDown size={18} />{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ol>
{:else}
  <p>Nobody ties in this fight.</p>
{/each}

<style>
  h2 {
    font-size: var(--text-xl);
  }

  p,
  ol {
    margin-top: var(--space-3);
  }

  ol {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    cursor: grab;
  }

  b {
    flex: 1;
  }
</style>
