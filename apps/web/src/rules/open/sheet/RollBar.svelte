<!-- How the next roll is made, under the last one's card. Both stay in sight as the sheet scrolls. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import LastRoll from '../../adventuring/requests/LastRoll.svelte';
  import type { SheetRolls } from './sheet-rolls.svelte.ts';

  const { rolls }: { rolls: SheetRolls } = $props();
  const top = useTabletop();

  const EDGES = [
    ['adv', 'Advantage'],
    ['dis', 'Disadvantage'],
  ] as const;
</script>

<footer>
  <LastRoll rolling={rolls.last} />
  {#if rolls.takesEdge || (top.gm && rolls.hasAny)}
    <div role="group" aria-label="The next roll">
      {#each rolls.takesEdge ? EDGES : [] as [edge, label] (edge)}
        {const on = $derived(rolls.edge === edge)}
        <button
          class={['button', { main: on }]}
          aria-pressed={on}
          onclick={() => (rolls.edge = on ? null : edge)}
        >
          {label}
        </button>
      {/each}
      {#if top.gm}
        <button
          class={['button', { main: rolls.secret }]}
          aria-pressed={rolls.secret}
          onclick={() => (rolls.secret = !rolls.secret)}
        >
          {#if !rolls.takesEdge}<EyeOff size={16} />{/if} In secret
        </button>
      {/if}
    </div>
  {/if}
</footer>

<style>
  footer {
    position: sticky;
    z-index: 1;
    bottom: 0;
    margin: calc(-1 * var(--space-3)) 0 calc(-1 * var(--space-2));
  }

  div {
    display: flex;
    gap: var(--space-1);
    padding-block: 6px;
    border-top: 1px solid var(--paper-line);
    background: var(--paper);
  }

  button {
    flex: auto;
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
  }
</style>
