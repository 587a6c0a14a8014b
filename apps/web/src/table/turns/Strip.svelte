<!-- The rows side by side. The GM drags one to move it, and presses it to select its creatures. -->
<script lang="ts">
  import { figure } from '@dodeca/protocol';
  import { prefersReducedMotion } from 'svelte/motion';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { sideWord } from '../../ui/art.ts';
  import { keepFocus, Reorder } from '../../ui/reorder.svelte.ts';
  import Faces from './Faces.svelte';
  import type { Row } from './rows.ts';
  import type { TurnList } from './turn-list.svelte.ts';
  import { stateOf } from './words.ts';

  const { list }: { list: TurnList } = $props();
  const [top, selection] = [useTabletop(), useSelection()];
  const reorder = new Reorder(
    'x',
    () => list.keys,
    (key, to) => void list.move(key, to),
  );
  keepFocus(() => list.keys);

  let strip = $state<HTMLElement>();
  let width = $state(0);

  const now = $derived(list.rows.findIndex(({ acting }) => acting));
  const isSelected = ({ ids }: Row): boolean => ids.every((id) => selection.has(id));

  // Most of the room goes to the turns that are to come.
  $effect(() => {
    const item = strip?.children[now] as HTMLElement | undefined;
    const behavior = prefersReducedMotion.current ? 'instant' : 'smooth';
    if (item) strip?.scrollTo({ left: item.offsetLeft - (width - item.offsetWidth) / 4, behavior });
  });
</script>

{#snippet chip(row: Row)}
  {const side = $derived(row.creatures[0] && sideWord(row.creatures[0]))}
  <Faces creatures={row.creatures} faded={row.done && !row.acting} />
  <span class="words">
    <b class="clipped">{row.name}</b>
    <small>
      {#if side}<span class="unseen">{side},</span>{/if}
      <span class="unseen">initiative</span>
      <b>{row.initiative === null ? '–' : figure(row.initiative)}</b>
      {stateOf(row)}
    </small>
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol
  aria-label="Turns"
  tabindex={top.gm ? undefined : 0}
  bind:this={strip}
  bind:clientWidth={width}
  onwheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
>
  {#each list.rows as row, index (row.key)}
    <li
      class={[
        reorder.sideOf(index),
        { past: row.done || row.down, hidden: row.hidden, carried: reorder.shiftOf(row.key) },
      ]}
      style:translate={reorder.shiftOf(row.key)}
      aria-label={row.name}
      aria-current={row.acting ? 'step' : undefined}
      title={row.creatures.map(({ name }) => name).join(', ')}
    >
      {#if top.gm}
        <button
          class="chip"
          aria-pressed={isSelected(row)}
          aria-busy={list.isMoving(row)}
          onclick={() => (selection.ids = isSelected(row) ? [] : row.ids)}
          {...reorder.handle(row.key)}
        >
          {@render chip(row)}
        </button>
      {:else}
        <div class="chip">{@render chip(row)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    grid-area: strip;
    align-items: center;
    align-self: stretch;
    gap: 6px;
    padding: 0 14px 0 6px;
    overflow: auto hidden;
    outline-offset: -2px;
    mask: linear-gradient(90deg, #0000, #000 4px calc(100% - 14px), #0000);
    scrollbar-width: none;
    user-select: none;
  }

  li {
    position: relative;
    flex: none;
  }

  .chip {
    display: flex;
    align-items: center;
    gap: 6px;
    height: var(--touch);
    padding: 0 10px 0 6px;
    border: 1.5px solid transparent;
    border-radius: var(--radius-md);
    outline-offset: 0;
    background-color: #ffffff17;
  }

  button.chip {
    cursor: grab;
  }

  /* A picture would start the browser's own drag. */
  .chip > :global(*) {
    pointer-events: none;
  }

  .words {
    display: grid;
    min-width: 44px;
    max-width: 108px;
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .past .chip {
    background-color: transparent;
    color: var(--round-past);
  }

  [aria-current] .chip {
    background-color: var(--round-lit);
    box-shadow: 0 0 8px #a070ffaa;
    color: var(--round-ink);
  }

  .hidden .chip {
    border: 1.5px dashed;
  }

  li .chip[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--gold);
  }

  .carried {
    z-index: 1;
  }

  .carried:not([aria-current]) .chip {
    background-color: var(--round-ink);
  }

  .before::before,
  .after::before {
    position: absolute;
    z-index: 2;
    inset: -3px auto -3px -4.5px;
    width: 3px;
    background: var(--gold);
    content: '';
  }

  .after::before {
    right: -4.5px;
    left: auto;
  }
</style>
