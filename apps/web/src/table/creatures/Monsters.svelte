<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useRuleSet } from '../rule-set-ui.ts';
  import CreatureRow from './CreatureRow.svelte';
  import Roster from './Roster.svelte';

  const top = useTabletop();
  const [selection, panels] = [useSelection(), usePanels()];
  const { Bestiary } = useRuleSet();

  const fallen = $derived(top.foes.filter(({ footing }) => footing !== 'standing'));
</script>

<Roster title="In play">
  {#snippet tools()}
    {#if fallen.length > 0}
      <button
        class="button bare"
        onclick={() => top.send({ type: 'remove', creatures: fallen.map(({ id }) => id) })}
      >
        Clear the fallen
      </button>
    {/if}
    {#if top.foes.length > 1}
      <button class="button bare" onclick={() => (selection.ids = top.foes.map(({ id }) => id))}>
        Select all
      </button>
    {/if}
  {/snippet}
  {#each top.foes as creature (creature.id)}
    <CreatureRow {creature} />
  {:else}
    <li class="quiet">No monsters yet. Set how many, then place them from the bestiary.</li>
  {/each}
</Roster>

<Roster title="Others">
  {#snippet tools()}
    <button class="button bare" onclick={() => (panels.addingPerson = true)}>
      <UserPlus size={16} /> Add a person
    </button>
  {/snippet}
  {#each [...top.allies, ...top.neutrals] as creature (creature.id)}
    <CreatureRow {creature} />
  {/each}
</Roster>

<Later load={Bestiary} />
