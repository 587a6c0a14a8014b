<script lang="ts">
  import type { GrowthView } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import SpellChoice from '../../adventuring/sheet/SpellChoice.svelte';
  import { sendRule } from '../dungeon.ts';
  import Award from './Award.svelte';
  import { learnersAmong } from './learners.ts';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const panels = usePanels();

  const learners = $derived(learnersAmong(top.gm ? top.allHeroes : top.own));
  // The GM, too, comes here from a sheet to choose a spell, which should then be first.
  const urgent = $derived(
    learners.some(({ creature }) => top.isMine(creature) || panels.reading === creature.id),
  );
</script>

<div>
  {#if top.gm && !urgent}<Award {close} />{/if}
  {#each learners as { creature, growth } (creature.id)}
    <SpellChoice
      title="A new spell for {creature.name}"
      left={growth.spellsToLearn}
      choices={growth.choices.map((each) => ({ ...each, id: each.spell }))}
      learn={(spell: GrowthView['choices'][number]['spell']) =>
        sendRule(top, { type: 'learn-spell', creature: creature.id, spell })}
    />
  {/each}
  {#if top.gm && urgent}<Award {close} />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-8);
  }
</style>
