<script lang="ts">
  import { itemCount, type ItemView, packNote, type PackView } from '@dodeca/adventuring/public';
  import { type CreatureView, plainText } from '@dodeca/protocol';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import { keepInView } from '../../../ui/bring-into-view.ts';
  import Later from '../../../ui/Later.svelte';
  import type { Lazy } from '../../../ui/lazy.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Tally from '../sheet/Tally.svelte';
  import AddItem from './AddItem.svelte';

  const GOLD = 'gold';
  const loadItemPanel: Lazy<{ creature: string; item: ItemView }> = () =>
    import('./ItemPanel.svelte');
  const loadGoldPanel: Lazy<{ creature: string }> = () => import('./GoldPanel.svelte');

  const { creature, pack }: { creature: CreatureView; pack: PackView } = $props();
  const top = useTabletop();

  let picked = $state<string | null>(null);
  /** Each tap opens a fresh panel, so that nothing half typed lands on another thing. */
  let openings = $state(0);
  let tiles = $state<HTMLElement>();
  const item = $derived(pack.items.find(({ id }) => id === picked));

  // Lighting, filling or naming a piece moves it to another stack, and the panel goes with it.
  let before: PackView | null = null;
  $effect.pre(() => {
    const was = before;
    before = pack;
    if (picked === null || picked === GOLD || !was) return;
    const countOf = (id: string): number => was.items.find((old) => old.id === id)?.lot.count ?? 0;
    const grown = pack.items.find(({ id, lot }) => lot.count > countOf(id));
    if (item && (!grown || item.lot.count >= countOf(item.id))) return;
    picked = grown?.id ?? null;
    if (!grown && tiles?.parentElement?.contains(document.activeElement)) tiles.focus();
  });

  // The sheet covers the log, so what comes of handling a thing is said here.
  $effect(() =>
    top.session.watch({
      news({ feed = [] }) {
        const text = feed
          .map(({ line }) => plainText(line))
          .find((each) => each.includes(creature.name));
        if (picked !== null && text) notices.show({ text, tone: 'plain' });
      },
    }),
  );

  function pick(id: string): void {
    picked = id === picked ? null : id;
    openings++;
  }
</script>

<section aria-label="Pack">
  <Rule title="Pack" note={packNote(pack)} />
  <ul bind:this={tiles} tabindex="-1">
    {#each pack.items as { id, art, label, state, load, notes } (id)}
      <li style:flex-grow={load * 2}>
        <button class="tile" aria-expanded={id === picked} onclick={() => pick(id)}>
          <Art {art} size={26} />
          <span class="clipped">{label}</span>
          {#if state}<b>{state}</b>{/if}
          {#if notes.length > 0}<EyeOff size={13} aria-label="Has a secret note" />{/if}
        </button>
      </li>
    {/each}

    <li>
      <button class="tile" aria-expanded={picked === GOLD} onclick={() => pick(GOLD)}>
        <Art art="two-coins" size={26} />
        {pack.gold} gp
      </button>
    </li>

    {#if pack.free}
      <li style:flex-grow={pack.free.load * 2}>
        <span class="tile free quiet">{pack.free.label}</span>
      </li>
    {/if}
  </ul>
  {#if pack.warning}<p>{pack.warning}</p>{/if}
  {#if item}
    <div class="panel" {@attach keepInView} role="group" aria-label={item.name}>
      {#key openings}<Later load={loadItemPanel} props={{ creature: creature.id, item }} />{/key}
      {#if typeof item.lot.item === 'string'}<Tally
          creature={creature.id}
          count={itemCount(item.lot.item)}
          now={item.lot.count}
        />{/if}
    </div>
  {:else if picked === GOLD}
    <div class="panel" {@attach keepInView} role="group" aria-label="Gold">
      {#if top.session.runs(creature.id) || (creature.hired && top.seat)}<Later
          load={loadGoldPanel}
          props={{ creature: creature.id }}
        />{/if}
      <Tally creature={creature.id} count="gold" now={pack.gold} />
    </div>
  {/if}
  {#if top.gm}<AddItem place={{ creature: creature.id }} />{/if}
</section>

<style>
  section,
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin-top: var(--space-1);
    outline: none;
  }

  li {
    flex-basis: 0;
    max-width: 100%;
  }

  .tile {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px;
    width: 100%;
    min-width: var(--touch);
    height: 100%;
    min-height: 58px;
    padding: 5px 7px;
    border-radius: var(--radius-md);
    background: var(--paper-2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .tile > :global(svg) {
    position: absolute;
    top: 5px;
    right: 5px;
  }

  .clipped {
    max-width: 22ch;
  }

  b {
    color: var(--ink-good);
  }

  button:hover,
  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }

  .free {
    border: 1px dashed var(--ink-2);
    background: none;
  }

  p {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }

  .panel {
    padding: var(--space-3);
    border: 1px solid var(--paper-line);
    border-radius: var(--radius-lg);
  }
</style>
