<!-- For the GM: the numbers that the sheet otherwise gives in passing, and life and death. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import type { Figures, Override } from '../overrides/override.ts';
  import Figure from './Figure.svelte';

  interface Props {
    creature: CreatureView;
    figures: Figures;
    override: Override;
  }

  const { creature, figures, override }: Props = $props();

  const dead = $derived(creature.footing === 'dead');
</script>

<div>
  {#each figures as { number, label, value } (number)}
    {#if value !== null}<label>
        {label}<b><Figure {number} {label} {value} {override} /></b>
      </label>{/if}
  {/each}
  <button class="button" onclick={() => override({ type: 'set-dead', dead: !dead })}>
    {dead ? 'Mark alive' : 'Mark dead'}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding-top: var(--space-4);
    border-top: 1px solid var(--paper-line);
  }

  label {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    padding-left: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--paper-2);
    white-space: nowrap;
  }
</style>
