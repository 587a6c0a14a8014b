<!-- The paper body of a hero's or a monster's live sheet. The rule set has done every sum. -->
<script lang="ts">
  import type { SheetView } from '@dodeca/crazy-dungeon/public';
  import type { Answer, CreatureView } from '@dodeca/protocol';
  import Fighting from './Fighting.svelte';
  import HitPoints from './HitPoints.svelte';
  import type { Override } from './override.ts';
  import Pack from './Pack.svelte';
  import QuickAmount from './QuickAmount.svelte';
  import Scores from './Scores.svelte';
  import Standing from './Standing.svelte';

  interface Props {
    creature: CreatureView;
    editable: boolean;
    send: (command: unknown) => Promise<Answer>;
  }

  const { creature, editable, send }: Props = $props();

  // The protocol cannot know a rule set's view. This sheet is drawn only at a Crazy Dungeon table.
  const sheet = $derived(creature.sheet as SheetView | null);

  const override: Override | null = $derived(
    editable ? async (command) => (await send({ ...command, creature: creature.id })).ok : null,
  );
</script>

<!-- Each creature gets fields of its own, so that nothing half typed can land on the next one. -->
{#key creature.id}
  <div class="paper">
    {#if sheet}
      <HitPoints {creature} {sheet} {override} />
      {#if override}<QuickAmount {override} />{/if}
      <Scores scores={sheet.scores} {override} />
      <Fighting {sheet} {override} />
      {#if sheet.kind === 'hero'}<Pack pack={sheet.pack} {override} />{/if}
      {#if override}<Standing {sheet} dead={creature.footing === 'dead'} {override} />{/if}
    {:else}
      <p class="quiet">{creature.name} is {creature.health.word}. Only the GM knows more.</p>
    {/if}
  </div>
{/key}

<style>
  div {
    --control: var(--touch);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5) var(--space-5);
  }
</style>
