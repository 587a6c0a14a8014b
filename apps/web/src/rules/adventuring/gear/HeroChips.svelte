<!-- Heroes to pick from. The caller says whether a tap chooses one or ticks several. -->
<script lang="ts">
  import Avatar from '../../../ui/Avatar.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import type { Carrier } from './holders.ts';

  interface Props {
    label: string;
    heroes: Carrier[];
    chosen: Carrier[];
    tap: (id: string) => void;
  }

  const { label, heroes, chosen, tap }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <span class="quiet">{label}</span>
  {#each heroes as { id, name, creature } (id)}
    {const on = $derived(chosen.some((hero) => hero.id === id))}
    <button class="choice" aria-pressed={on} onclick={() => tap(id)}>
      <Avatar who={creature} size={26} />
      <b class="clipped">{name}</b>
      <Tick {on} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  span {
    margin-right: var(--space-1);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 220px;
    min-height: var(--touch);
    padding: 0 9px 0 7px;
    border-radius: var(--radius-pill);
  }
</style>
