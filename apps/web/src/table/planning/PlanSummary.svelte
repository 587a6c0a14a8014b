<!-- What a player's heroes are doing, while there is nothing to choose. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { useChoices } from './choices.ts';
  import Deeds from './Deeds.svelte';
  import { describePlan } from './describe.ts';

  const top = useTabletop();
  const { hero: choice } = useChoices();

  function heading({ id, name, footing, benched }: CreatureView): string {
    const combatant = top.fight?.combatants[id];
    if (benched) return `${name} ${benched === 'absent' ? 'is on the bench' : 'is on the way'}`;
    if (footing !== 'standing') return `${name} is ${footing}`;
    if (!top.fight) return name;
    if (!combatant) return `${name} is not in this fight`;
    if (combatant.acted) return `${name} has acted`;
    return combatant.plan ? `${name} is ready` : `${name} has no plan yet`;
  }
</script>

<ul aria-label="Your plans">
  {#each top.own as hero (hero.id)}
    {const plan = $derived(hero.footing === 'standing' && top.fight?.combatants[hero.id]?.plan)}
    {const phase = $derived(plan ? top.phase(plan.phase) : undefined)}
    <li>
      <Avatar who={hero} size={40} faded={hero.footing !== 'standing'} />
      <div>
        <h2 class="clipped">{heading(hero)}</h2>
        {#if hero.benched}
          <p class="quiet">
            {hero.benched === 'absent'
              ? 'The GM can bring your hero back.'
              : 'The party is split. The GM picks the group that you join.'}
          </p>
        {:else if plan}
          <p>
            {#if phase}<PhaseChip text={phase.mark} />{/if}
            <span class="quiet clipped">{describePlan(top, plan)}</span>
          </p>
        {/if}
      </div>
      {#if top.canPlan(hero.id)}
        <button
          class="button"
          aria-label="Change {hero.name}’s plan"
          onclick={() => choice.reopen(hero.id)}
        >
          Change
        </button>
      {/if}
      <Deeds creature={hero} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 10px;
    padding: var(--space-2) 10px;
    overflow-y: auto;
  }

  li,
  p {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }

  li {
    flex-wrap: wrap;
  }

  li > :global([role='group']) {
    flex-basis: 100%;
  }

  p {
    gap: 6px;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h2 {
    padding-block: 2px;
    font-size: var(--text-base);
  }
</style>
