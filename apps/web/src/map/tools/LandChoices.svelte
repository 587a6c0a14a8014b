<!-- How the ground or the house in hand is drawn. -->
<script lang="ts">
  import { BREADTHS, type LandKit } from './land-kit.svelte.ts';
  import { HOUSE_PLANS, NIBS } from './land-tools.ts';

  const { kit, tool }: { kit: LandKit; tool: string } = $props();
</script>

{#snippet options(names: Record<string, string>)}
  {#each Object.entries(names) as [value, name] (value)}<option {value}>{name}</option>{/each}
{/snippet}

{#if tool === 'House'}
  <select
    class="field"
    aria-label="Plan of the house"
    bind:value={() => kit.plan, (plan) => Object.assign(kit, { plan })}
  >
    {@render options(HOUSE_PLANS)}
  </select>
{:else if tool in kit.breadths}
  <select
    class="field"
    aria-label="Paint with"
    bind:value={() => kit.nib, (nib) => Object.assign(kit, { nib })}
  >
    {@render options(NIBS)}
  </select>
  {#if kit.nib === 'brush'}
    <select
      class="field"
      aria-label="Breadth of the brush"
      bind:value={
        () => kit.breadths[tool], (breadth) => Object.assign(kit.breadths, { [tool]: breadth })
      }
    >
      {#each Object.keys(BREADTHS.outdoors) as name (name)}<option>{name}</option>{/each}
    </select>
  {/if}
{/if}
