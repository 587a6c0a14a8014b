<!-- The rest of the party's list: other groups, and the bench. -->
<script lang="ts">
  import { type CreatureView, type GroupCard, isMember } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import CreatureRow from '../creatures/CreatureRow.svelte';
  import Roster from '../creatures/Roster.svelte';
  import { groupItems } from './group-items.ts';

  const top = useTabletop();

  const party = $derived(top.away.filter(isMember));
  const apart = $derived(party.filter(({ benched }) => !benched));
  const benched = $derived(party.filter((each) => each.benched));
  const others = $derived(top.groups.filter(({ open }) => !open));

  const isWith = ({ heroes }: GroupCard, { id, follows }: CreatureView): boolean =>
    heroes.includes(follows ?? id);
  const strangers = $derived(apart.filter((each) => !others.some((group) => isWith(group, each))));
</script>

{#snippet rows(creatures: CreatureView[])}
  {#each creatures as creature (creature.id)}<CreatureRow {creature} />{/each}
{/snippet}

{#each others as group (group.id)}
  {const members = $derived(apart.filter((each) => isWith(group, each)))}
  <Roster title={group.name}>
    {#snippet tools()}
      <button
        class="button bare"
        aria-label="Turn to {group.name}"
        onclick={() => top.send({ type: 'turn-to', group: group.id })}
      >
        Turn to
      </button>
      {#if top.gm && members.length > 0}
        <Menu
          label="More for the group of {group.name}"
          class="button bare square"
          items={groupItems(top, members)}
        >
          {#snippet trigger()}<Ellipsis size={18} />{/snippet}
        </Menu>
      {/if}
    {/snippet}
    {@render rows(members)}
  </Roster>
{/each}

{#if strangers.length > 0}<Roster title="In another group">{@render rows(strangers)}</Roster>{/if}
{#if benched.length > 0}<Roster title="On the bench">{@render rows(benched)}</Roster>{/if}
