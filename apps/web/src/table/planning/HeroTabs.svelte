<!-- For a seat that plans for more than one hero. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Swords from '@lucide/svelte/icons/swords';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { useChoices } from './choices.ts';

  const top = useTabletop();
  const { hero: choice } = useChoices();

  const unplanned = $derived(
    choice.heroes.flatMap(({ id }) => (top.fight?.combatants[id]?.plan ? [] : id)),
  );

  function charge(round: number): void {
    void top.send({
      type: 'plan',
      round,
      creatures: unplanned,
      targets: top.table.scene ? 'nearest' : 'spread',
    });
    choice.dropAll();
  }
</script>

{#if choice.heroes.length > 1}
  <div role="group" aria-label="Heroes to plan for">
    {#each choice.heroes as hero (hero.id)}
      <button
        class="choice"
        aria-pressed={hero.id === choice.hero?.id}
        onclick={() => choice.planFor(hero.id)}
      >
        <Avatar who={hero} size={24} />
        {hero.name}
        {#if top.fight?.combatants[hero.id]?.plan}<Check size={14} aria-label="ready" />{/if}
      </button>
    {/each}
  </div>
{/if}
{#if top.gm && unplanned.length > 0}
  <button
    class="button outline"
    aria-keyshortcuts="h"
    onclick={() => charge(top.fight?.round ?? 0)}
  >
    <Swords size={16} />
    {unplanned.length > 1 ? `All ${unplanned.length} attack` : 'Attack'}
    {top.table.scene ? 'the nearest foe' : 'a foe'}
  </button>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding: 0 10px 0 6px;
    font-weight: 700;
  }
</style>
