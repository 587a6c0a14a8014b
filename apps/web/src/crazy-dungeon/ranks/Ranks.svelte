<script lang="ts">
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Award from './Award.svelte';
  import { learnersAmong } from './learners.ts';
  import LearnSpell from './LearnSpell.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const learners = $derived(learnersAmong(top.gm ? top.heroes : top.mine));
  // The GM, too, comes here from a sheet to choose a spell, which should then be first.
  const urgent = $derived(
    learners.some(({ creature }) => top.isMine(creature) || top.reading === creature.id),
  );
</script>

<div>
  {#if top.gm && !urgent}<Award {close} />{/if}
  {#each learners as learner (learner.creature.id)}<LearnSpell {...learner} />{/each}
  {#if top.gm && urgent}<Award {close} />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-8);
  }
</style>
