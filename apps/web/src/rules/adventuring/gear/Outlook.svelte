<!-- What a step would change, or why it cannot be taken. -->
<script lang="ts">
  import { consequencesOf } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { kitOf } from '../adventure.ts';
  import type { Step } from './steps.ts';

  const { step, id }: { step: Step; id?: string } = $props();
  const top = useTabletop();

  const { changes, warnings } = $derived(
    step.prospect && !step.barred
      ? consequencesOf(step.prospect, kitOf(top))
      : { changes: [], warnings: [] },
  );
</script>

<div {id}>
  {#if changes.length > 0}
    <p class="changes">
      {#if step.whose}<b>{step.whose}:</b>{/if}
      {#each changes as { name, from, to } (name)}
        <span><span class="quiet">{name} {from} →</span> <b>{to}</b></span>
      {/each}
    </p>
  {/if}
  {#each step.barred ? [step.barred] : warnings as words (words)}
    <p class="warning">{words}</p>
  {/each}
  {#if step.mark && !step.barred}<p class="quiet">It becomes the plan for this round.</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 2px;
    min-width: 0;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
  }

  .warning {
    color: var(--warn);
  }

  :global(.paper) .warning {
    color: var(--ink-warn);
  }
</style>
