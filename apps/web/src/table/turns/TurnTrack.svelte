<!-- The track of a fight whose turns go down a list. -->
<script lang="ts">
  import type { FightView } from '@dodeca/protocol';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import { fetchAhead, type Lazy } from '../../ui/lazy.ts';
  import { useRuleSet } from '../rule-set-ui.ts';
  import GmControls from './GmControls.svelte';
  import PlayerControls from './PlayerControls.svelte';
  import Strip from './Strip.svelte';
  import { TurnList } from './turn-list.svelte.ts';
  import { turnStatus } from './words.ts';

  const { fight, phone }: { fight: FightView; phone: boolean } = $props();
  const top = useTabletop();
  const list = new TurnList(top, useRuleSet(), () => fight);
  const loadDialog: Lazy<{ fight: FightView; list: TurnList }> = () =>
    import('./Initiative.svelte');

  const isSeated = $derived(top.seat !== null);
  const now = $derived(list.rows.find(({ acting }) => acting));
  /** A player's own creatures whose turn it is. */
  const up = $derived(top.gm ? [] : (now?.creatures.filter((each) => top.isMine(each)) ?? []));
  const isMyTurn = $derived(up.some(({ id }) => !fight.combatants[id]?.acted));

  $effect(() => (isSeated ? fetchAhead(loadDialog) : undefined));
</script>

{#snippet opener()}
  <button class="button named" aria-keyshortcuts="i" onclick={() => (list.open = true)}>
    <ListOrdered size={18} />Initiative
  </button>
{/snippet}

<section class={{ phone, calling: isMyTurn, gm: top.gm }} aria-label="Round track">
  <header>
    <h2>Round {fight.round}</h2>
    <p role="status">{isMyTurn ? 'Your turn' : turnStatus(top, fight)}</p>
  </header>
  <Strip {list} />
  {#if isSeated}
    <div class="controls">
      {#if top.gm}
        <GmControls gm={top.gm} {fight} {list} {opener} />
      {:else}
        {@render opener()}
        <PlayerControls {list} {up} round={fight.round} done={!isMyTurn} />
      {/if}
    </div>
  {/if}
</section>

<Dialog bind:open={list.open} title="Initiative" width={520}>
  <Later load={loadDialog} props={{ fight, list }} />
</Dialog>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: 'head strip controls' var(--track-height) / 128px minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-2);
    padding: 0 var(--space-2) 0 var(--space-4);
    border-radius: var(--radius-lg);
    background: linear-gradient(90deg, var(--round-deep) 25%, var(--round) 68%);
  }

  .calling::after {
    position: absolute;
    inset: 0;
    border-bottom: 3px solid var(--gold);
    border-radius: inherit;
    content: '';
    pointer-events: none;
  }

  header {
    grid-area: head;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-lg);
    white-space: nowrap;
  }

  p {
    max-height: 2.4em;
    overflow: hidden;
    color: var(--round-text);
    font-size: var(--text-xs);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .calling h2 {
    font-size: var(--text-md);
  }

  .calling p {
    color: var(--gold);
    font: var(--text-xl) / 1.2 var(--font-display);
  }

  .controls {
    --hover: var(--round-deep);
    --raised: #3d2080;
    --text-3: #8468cc;
    display: flex;
    grid-area: controls;
    gap: 2px;
  }

  @media not ((max-height: 519px) and (min-width: 560px)) {
    .phone {
      grid-template: 'head controls' 48px 'strip strip' 52px / minmax(0, 1fr) auto;
      padding: calc(var(--space-2) + env(safe-area-inset-top)) var(--space-3) var(--space-2);
      border-radius: 0 0 var(--radius-xl) var(--radius-xl);
      background: linear-gradient(var(--round-deep), var(--round));
    }

    .phone header {
      padding-left: 6px;
    }

    /* The GM's controls need a line of their own. */
    .phone.gm {
      grid-template: 'head' 28px 'strip' 56px 'controls' auto / minmax(0, 1fr);
    }

    .phone.gm header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: var(--space-3);
      padding-right: 6px;
    }
  }

  /* A phone on its side has little width for the strip. */
  @media (max-height: 519px) and (min-width: 560px) {
    .phone {
      grid-template: 'head strip controls' 52px / 112px minmax(0, 1fr) auto;
      padding-left: var(--space-3);
    }
  }
</style>
