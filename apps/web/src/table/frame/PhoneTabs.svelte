<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import type { PhoneTab } from './phone-tab.ts';

  const ICONS = {
    Act: Swords,
    Map: MapIcon,
    Sheet: ScrollText,
    Monsters: Skull,
    Party: Users,
    Journal: NotebookText,
    Log: MessageCircle,
    Chat: MessagesSquare,
  };

  interface Props {
    tabs: PhoneTab[];
    current: PhoneTab;
    /** The tab in which the table waits for this seat. */
    calling: PhoneTab | null;
    /** Someone has spoken in the log. */
    unread: boolean;
    onchoose: (tab: PhoneTab) => void;
  }

  const { tabs, current, calling, unread, onchoose }: Props = $props();
</script>

<nav aria-label="Panels">
  {#each tabs as tab (tab)}
    {const Icon = $derived(ICONS[tab])}
    <button aria-current={tab === current} onclick={() => onchoose(tab)}>
      <Icon size={22} />
      {tab}
      {#if tab === calling && tab !== current}<i><span class="unseen">: your move</span></i>{/if}
      {#if tab === 'Log' && unread}<i><span class="unseen">: new messages</span></i>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--panel);
  }

  button {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: 9px 0 7px;
    outline-offset: -4px;
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  [aria-current='true'] {
    color: var(--gold);
  }

  i {
    position: absolute;
    top: calc(50% - 22px);
    left: calc(50% + 10px);
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
