<!-- The whole log, with its search and the chat box. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/text-search';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import ChatBox from '../chat/ChatBox.svelte';
  import { useLogSight } from './log-sight.svelte.ts';
  import Log from './Log.svelte';

  const top = useTabletop();
  const sight = useLogSight();

  const canChat = $derived(top.seat !== null && !top.session.pass.as);

  $effect(() => {
    const { words, only = 'talk' } = sight.query ?? {};
    if (words || only !== 'talk') return;
    [sight.shown, sight.unread] = [true, false];
    return () => (sight.shown = false);
  });
</script>

<div>
  {#if sight.query}<Later load={() => import('./LogSearch.svelte')} />{:else}<Log />{/if}

  {#if canChat}<ChatBox />{/if}
  <button
    class={['button', 'bare', 'square', { beside: canChat }]}
    aria-label="Search the log"
    title="Search or filter the log"
    aria-expanded={sight.query !== null}
    onclick={() => (sight.query = sight.query ? null : { words: '' })}
  >
    <Search size={20} />
  </button>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  button {
    align-self: end;
  }

  /* Beside the chat box, if there is one. */
  .beside {
    position: absolute;
    right: 2px;
    bottom: 12px;
  }

  div > :global(section[aria-label='Chat'] > form:last-child) {
    margin-right: calc(var(--touch) - 6px);
  }
</style>
