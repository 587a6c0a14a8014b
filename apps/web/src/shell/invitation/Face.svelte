<!-- A person, shown by their hero, or by their initial until they have one. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Avatar from '../../ui/Avatar.svelte';
  import type { Person } from './company.ts';

  const { person }: { person: Person } = $props();

  const hero = $derived(person.role === 'player' ? person.heroes[0] : undefined);
</script>

{#if hero}
  <Avatar who={hero} size={40} faded={!person.here} />
{:else}
  <span class={['display', { away: !person.here }]} aria-hidden="true">
    {#if person.role === 'gm'}<Crown size={20} />{:else}{Array.from(person.name)[0]}{/if}
  </span>
{/if}

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 1.5px solid #f5ecd9cc;
    border-radius: 50%;
    background: var(--seat-6);
    color: var(--paper);
    font-size: var(--text-lg);
    text-transform: uppercase;
  }

  .away {
    background: var(--hover);
    color: var(--text-3);
  }
</style>
