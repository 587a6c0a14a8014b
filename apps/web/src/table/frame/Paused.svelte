<!-- Says that the game is paused, and what goes on meanwhile. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import type { Session } from '../../shell/connection/session.svelte.ts';

  const { session }: { session: Session } = $props();

  const { seat, table } = $derived(session.seen);
  const isAway = $derived(table?.paused === 'gm-away');
  const words = $derived.by(() => {
    if (seat?.gm) return 'Players’ moves and timers wait.';
    if (!seat) return '';
    return `Chat, dice${isAway ? ', notes and sheets' : ' and notes'} go on.`;
  });
</script>

<Pause size={18} />
<p role="status">
  <b>The game is paused{isAway ? ' until the GM is back' : ''}.</b>
  <span>{words}</span>
</p>
{#if seat?.gm}
  <button class="button main" onclick={() => session.send({ type: 'pause', on: false })}>
    Resume
  </button>
{/if}

<style>
  p {
    padding: var(--space-1) 0;
  }

  span {
    color: var(--text);
  }
</style>
