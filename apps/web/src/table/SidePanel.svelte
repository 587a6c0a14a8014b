<script lang="ts">
  import { Tabs } from 'bits-ui';
  import Monsters from '../creatures/Monsters.svelte';
  import Party from '../creatures/Party.svelte';
  import SheetPanel from '../creatures/SheetPanel.svelte';
  import People from '../invitation/People.svelte';
  import Log from '../log/Log.svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Later from '../ui/Later.svelte';

  const top = useTabletop();

  const fighting = $derived(top.fight !== null);
  const isGm = $derived(top.gm !== null);
  // It follows the game when a fight starts or ends, and the user in between.
  let tab = $derived(fighting || !isGm ? 'Log' : 'Monsters');

  const own = $derived(isGm ? undefined : top.mine[0]);
  const tabs = $derived([
    'Log',
    ...(own ? ['Sheet'] : []),
    'Party',
    ...(isGm ? ['Monsters', 'Scenes'] : []),
    'People',
  ]);
  const reading = $derived(top.table.creatures[top.reading ?? '']);
</script>

<aside class="floating">
  <Tabs.Root bind:value={tab} class="side-tabs">
    <Tabs.List aria-label="Panels">
      {#each tabs as name (name)}
        <Tabs.Trigger value={name} onclick={() => (top.reading = null)}>{name}</Tabs.Trigger>
      {/each}
    </Tabs.List>
    <Tabs.Content value={tab}>
      {#if reading}
        {#key reading.id}
          <SheetPanel creature={reading} onclose={() => (top.reading = null)} />
        {/key}
      {:else if tab === 'Sheet' && own}
        <SheetPanel creature={own} />
      {:else if tab === 'Party'}
        <Party />
      {:else if tab === 'Monsters' && top.gm}
        <Monsters />
      {:else if tab === 'Scenes' && top.gm}<Later
          load={() => import('../scenes/Scenes.svelte')}
          props={{}}
        />{:else if tab === 'People'}
        <People session={top.session} />
      {:else}
        <Log />
      {/if}
    </Tabs.Content>
  </Tabs.Root>
</aside>

<style>
  aside {
    height: 100%;
    overflow: hidden;
    pointer-events: auto;
  }

  aside :global(.side-tabs),
  aside :global([role='tabpanel']) {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  aside :global([role='tabpanel']) {
    overflow-y: auto;
    outline-offset: -2px;
  }

  aside :global([role='tablist']) {
    display: flex;
    justify-content: space-around;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  aside :global([role='tab']) {
    min-width: var(--touch);
    padding: 15px 6px 11px;
    border-bottom: 2px solid transparent;
    outline-offset: -4px;
    color: var(--text-2);
    font-weight: 600;
    text-align: center;
  }

  aside :global([role='tab'][aria-selected='true']) {
    border-color: var(--gold);
    color: var(--text);
    font-weight: 700;
  }
</style>
