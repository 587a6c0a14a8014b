<!-- For the GM: the numbers that the sheet otherwise gives in passing, and life and death. -->
<script lang="ts">
  import type { NumberId, SheetView } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Figure from '../sheet/Figure.svelte';
  import type { Override } from '../override.ts';

  interface Props {
    creature: CreatureView;
    sheet: SheetView;
    override: Override;
  }

  const { creature, sheet, override }: Props = $props();

  const dead = $derived(creature.footing === 'dead');
  const figures: { number: NumberId; label: string; value: number | null }[] = $derived(
    sheet.kind === 'hero'
      ? [
          { number: 'rank', label: 'Rank', value: sheet.rank },
          { number: 'gold', label: 'Gold', value: sheet.pack.gold },
          { number: 'casts-used', label: 'Casts used', value: sheet.castsUsed },
          { number: 'claws-used', label: 'Claws used', value: sheet.clawsUsed },
        ]
      : [{ number: 'challenge-rank', label: 'Challenge Rank', value: sheet.challengeRank }],
  );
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
