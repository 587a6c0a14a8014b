<script lang="ts">
  import type { Working } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { Trap } from '../../../table/rule-set-ui.ts';
  import { referenceOf } from '../adventure.ts';
  import { type Hazard, trapExamples } from './examples.ts';
  import HazardFields from './HazardFields.svelte';
  import Struck from './Struck.svelte';

  const { trap, set }: { trap: Trap; set: (trap: Trap) => void } = $props();
  const examples = trapExamples(referenceOf(useTabletop()).abilityTerms);

  // The protocol cannot know a rule set's effects. The table has checked any that are stored.
  const hazard = $derived({ name: trap.name, does: trap.does as Working[] });
</script>

<div class="trap" role="group" aria-label="Trap">
  {#if trap.does.length === 0}
    <div class="examples" role="group" aria-label="Start from a trap">
      {#each examples as example (example.name)}
        <button type="button" class="button" onclick={() => set({ ...trap, ...example })}>
          {example.name}
        </button>
      {/each}
    </div>
  {/if}
  <HazardFields
    {hazard}
    set={(changes: Partial<Hazard>) => set({ ...trap, ...changes })}
    subject={trap.who === 'hero' ? 'Whoever springs it' : 'Each of the group'}
    userless
    kinds={['damage', 'condition', 'modifier', 'resist', 'heal', 'cure', 'raise']}
  >
    <Struck {trap} {set} />
  </HazardFields>
</div>

<style>
  .trap {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .examples {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
