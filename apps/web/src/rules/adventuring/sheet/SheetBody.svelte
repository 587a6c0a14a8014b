<!-- The paper of a live sheet, and what is printed in its place. -->
<script lang="ts" module>
  /** The open sheets. The last, which was opened or pressed most lately, is the one that prints. */
  let open = $state.raw<symbol[]>([]);
</script>

<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { onMount, type Snippet } from 'svelte';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import OnePage from './OnePage.svelte';

  const {
    creature,
    children,
    printed,
  }: { creature: CreatureView; children: Snippet; printed: Snippet } = $props();
  const panels = usePanels();

  const own = Symbol('sheet');
  const others = (): symbol[] => open.filter((each) => each !== own);
  const raise = (): void => void (open = [...others(), own]);

  onMount(() => {
    raise();
    // A teardown reads state as it was before the change, which would drop the sheet that follows.
    return () => queueMicrotask(() => (open = others()));
  });
</script>

<!-- Each creature gets fields of its own, so that nothing half typed can land on the next one. -->
{#key creature.id}
  <div class="paper" onclickcapture={raise}>
    {#if creature.sheet}
      {@render children()}
    {:else}
      <p class="quiet">
        {creature.health.word && `${creature.name} is ${creature.health.word}.`} Only the GM knows more.
      </p>
    {/if}
  </div>
{/key}
{#if creature.sheet && panels.tool === null && open.at(-1) === own}<OnePage>
    {@render printed()}
  </OnePage>{/if}

<style>
  div {
    --row: var(--touch);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-4) clamp(var(--space-3), 4.5%, var(--space-5)) var(--space-2);
  }
</style>
