<!-- Whatever this seat has to decide now, or else what it has decided. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import HeroPicker from '../creatures/HeroPicker.svelte';
  import { useChoices } from '../planning/choices.ts';
  import Planner from '../planning/Planner.svelte';
  import PlanSummary from '../planning/PlanSummary.svelte';
  import Prompt from '../planning/Prompt.svelte';
  import type { Task } from './task.ts';

  const { task, foldable = false }: { task: Task; foldable?: boolean } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();
</script>

{#if task === 'answer' && top.prompt}
  <Prompt prompt={top.prompt} />
{:else if task === 'plan' && choice.hero}
  <Planner hero={choice.hero} {foldable} />
{:else if task === 'pick-hero'}
  <div><HeroPicker title="Choose your hero" /></div>
{:else if task === 'wait'}
  <PlanSummary />
{/if}

<style>
  div {
    overflow-y: auto;
  }
</style>
