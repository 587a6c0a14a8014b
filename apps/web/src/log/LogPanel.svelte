<!-- The whole log, with its search and the chat box. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import ChatBox from '../chat/ChatBox.svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Later from '../ui/Later.svelte';
  import Log from './Log.svelte';

  const top = useTabletop();

  let searching = $state(false);

  $effect(() => {
    top.log = { shown: !searching, unread: false };
    return () => (top.log.shown = false);
  });
</script>

<div>
  {#if searching}
    <Later load={() => import('./LogSearch.svelte')} props={{ close: () => (searching = false) }} />
  {:else}
    <button
      class="button bare square"
      aria-label="Search the log"
      title="Search the log"
      onclick={() => (searching = true)}
    >
      <Search size={16} />
    </button>
    <Log />
    {#if top.seat && !top.session.pass.as}<ChatBox />{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  button.button {
    position: absolute;
    z-index: 1;
    top: 0;
    right: 0;
    border-radius: 0 0 0 var(--radius-md);
    background: var(--behind, var(--panel));
  }

  div :global([role='log']) {
    padding-top: var(--control);
  }
</style>
