<script lang="ts">
  import type { Shelf, Tile } from '@dodeca/adventuring/public';
  import Minus from '@lucide/svelte/icons/minus';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Art from '../../../ui/Art.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { useHeroDraft } from './draft.svelte.ts';

  const { tile, size }: { tile: Tile; size: Shelf['size'] } = $props();
  const draft = useHeroDraft();

  let main = $state<HTMLElement>();

  const bar = $derived(draft.shop.barTo(draft.build, tile.choice));
  const caution = $derived(tile.chosen ? tile.caution : (tile.caution ?? bar?.short));

  function offer(choice: unknown): HTMLButtonAttributes {
    const look = (): void => void (draft.hovered = { tile, choice });
    const away = (): void => void (draft.hovered = null);
    return {
      // A finger has no hover, and a press is not also a look at the next press.
      onpointerenter: ({ pointerType }) => pointerType === 'mouse' && look(),
      onfocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && look(),
      onpointerleave: away,
      onblur: away,
      onclick() {
        // The minus may be about to go, and would take the focus with it.
        main?.focus();
        draft.press({ tile, choice });
      },
    };
  }
</script>

<li
  class={[
    size,
    { dim: (caution ?? bar) && !tile.chosen, asked: draft.asked?.tile.name === tile.name },
  ]}
>
  <button
    bind:this={main}
    class="choice"
    aria-pressed={tile.chosen}
    aria-describedby="builder-advice"
    {...offer(tile.choice)}
  >
    <span class="art"><Art art={tile.art} size={size === 'large' ? 64 : 44} /></span>
    <span class="name display">{tile.name}</span>
    <span class="corner">
      {#if tile.figure}<span class="display">{tile.figure}</span>{/if}
      {#if tile.mark}<PhaseChip text={tile.mark} />{/if}
      {#if tile.chosen && !tile.figure}<Tick on />{/if}
    </span>
    <span class="text quiet">{tile.text}</span>
    <span class={['foot', { crowded: tile.less }]}>
      <b>{tile.foot}</b>
      {#if !tile.less}<span class={caution ? 'caution' : 'quiet'}>
          {caution ?? tile.aside}
        </span>{/if}
    </span>
  </button>
  {#if tile.less}
    <button class="less" aria-label="Take back: {tile.name}" {...offer(tile.less)}>
      <span><Minus size={16} /></span>
    </button>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
  }

  .choice {
    display: grid;
    grid-template: 'art corner' auto 'name name' auto 'text text' 1fr 'foot foot' auto / auto minmax(
        0,
        1fr
      );
    gap: 3px 0;
    padding: var(--space-3) 14px;
    scroll-margin-top: 56px;
    font-size: var(--text-sm);
  }

  .dim .choice:not(:hover) {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .asked .choice {
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }

  .art {
    grid-area: art;
    margin-bottom: var(--space-1);
    color: var(--paper-line);
  }

  .dim .art {
    color: var(--edge);
  }

  [aria-pressed='true'] .art {
    color: var(--gold);
  }

  .name {
    grid-area: name;
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  .corner {
    display: flex;
    grid-area: corner;
    align-items: center;
    place-self: start end;
    gap: 6px;
    font-size: var(--text-xl);
  }

  .text {
    grid-area: text;
  }

  .foot {
    display: flex;
    grid-area: foot;
    justify-content: space-between;
    gap: var(--space-2);
    margin-top: 6px;
  }

  .foot > span {
    text-align: right;
  }

  .small .name {
    font-size: var(--text-base);
  }

  .small b {
    white-space: nowrap;
  }

  .crowded {
    padding-right: var(--space-6);
  }

  .caution {
    color: var(--warn);
  }

  .less {
    position: absolute;
    right: 0;
    bottom: 0;
    width: var(--touch);
    height: var(--touch);
    padding: var(--space-2);
    border-radius: var(--radius-lg);
  }

  .less span {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }

  @media (min-width: 600px) {
    .large .choice {
      min-height: 208px;
      padding: var(--space-5);
      font-size: var(--text-md);
    }

    .large .name,
    .large .corner {
      font-size: var(--text-2xl);
    }
  }

  @media (max-width: 599px) {
    li:not(.small) .choice {
      grid-template:
        'art name corner' auto 'art text text' 1fr 'art foot foot' auto / auto minmax(0, 1fr)
        auto;
      column-gap: var(--space-3);
    }
  }
</style>
