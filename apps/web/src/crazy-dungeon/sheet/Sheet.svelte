<!-- The paper body of a hero's or a monster's live sheet. The rule set has done every sum. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Skills from '../checks/Skills.svelte';
  import { sendRule, sheetOf } from '../dungeon.ts';
  import Fighting from './Fighting.svelte';
  import HitPoints from './HitPoints.svelte';
  import type { Override } from '../override.ts';
  import Pack from '../gear/Pack.svelte';
  import QuickAmount from '../overrides/QuickAmount.svelte';
  import Scores from './Scores.svelte';
  import Standing from '../overrides/Standing.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  const sheet = $derived(sheetOf(creature));
  const override: Override | null = $derived(
    top.gm ? (command) => sendRule(top, { ...command, creature: creature.id }) : null,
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
      <Skills {creature} />
      {#if sheet.kind === 'hero'}<Pack {creature} pack={sheet.pack} {override} />{/if}
      {#if override}<Standing {creature} {sheet} {override} />{/if}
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
