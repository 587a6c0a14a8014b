<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import CreatureRow from './CreatureRow.svelte';
  import HeroPicker from './HeroPicker.svelte';
  import Roster from './Roster.svelte';

  const top = useTabletop();

  let adding = $state(top.gm !== null && top.allHeroes.length === 0);
</script>

<Roster title={top.table.group ?? 'The party'}>
  {#snippet tools()}
    {#if top.seat}
      <button class="button bare" aria-expanded={adding} onclick={() => (adding = !adding)}>
        <Plus size={16} /> Add a hero
      </button>
    {/if}
  {/snippet}
  {#each top.heroes as creature (creature.id)}
    <CreatureRow {creature} />
  {:else}
    {#if top.allHeroes.length === 0}<li class="quiet">
        No heroes yet. Each player picks one after sitting down.
      </li>{/if}
  {/each}
</Roster>

{#if adding}<HeroPicker title="A new hero" />{/if}

{#if top.followers.length > 0}
  <Roster title="Followers">
    {#each top.followers as creature (creature.id)}<CreatureRow {creature} />{/each}
  </Roster>
{/if}

{#if top.allies.length > 0}
  <Roster title="Allies">
    {#each top.allies as creature (creature.id)}<CreatureRow {creature} />{/each}
  </Roster>
{/if}

{#if top.away.length + top.groups.length > 0}
  <Later load={() => import('../groups/Away.svelte')} quiet />
{/if}

{#if !top.gm && top.foes.length > 0}
  <Roster title="Foes">
    {#each top.foes as creature (creature.id)}<CreatureRow {creature} />{/each}
  </Roster>
{/if}

{#if !top.gm && top.neutrals.length > 0}
  <Roster title="Neutrals">
    {#each top.neutrals as creature (creature.id)}<CreatureRow {creature} />{/each}
  </Roster>
{/if}
