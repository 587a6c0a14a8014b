<script lang="ts">
  import type { Pool, PoolField } from '@dodeca/open/public';
  import History from '@lucide/svelte/icons/history';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import Pips from '../../adventuring/sheet/Pips.svelte';
  import { draftOf, type Filling, numberFor } from './filling.ts';

  interface Props {
    field: PoolField;
    /** Or the word that players get for it. */
    pool: Pool | string;
    filling: Filling | undefined;
    history: Snippet<[PoolField, number]> | undefined;
  }

  const { field, pool, filling, history }: Props = $props();

  let open = $state(false);

  const set = async (part: Partial<Pool>): Promise<boolean> =>
    (await filling?.change({ type: 'set-pool', field: field.id, ...part })) ?? false;

  const step = ({ now, most }: Pool, by: number): Promise<boolean> =>
    filling?.step?.(field, by) ??
    set({ now: Math.max(0, Math.min(Math.max(now, most), now + by)) });

  /** With a sign, as in "-7", it is taken from the pool or added to it. */
  async function saveNow(from: Pool, typed: string): Promise<boolean> {
    const number = numberFor(field, typed);
    return number !== null && (/^[+−-]/.test(typed) ? step(from, number) : set({ now: number }));
  }

  async function saveMost(typed: string): Promise<boolean> {
    const number = numberFor(field, typed);
    return number !== null && set({ most: Math.max(0, number) });
  }
</script>

<div role="group" aria-label={field.name} title="@{field.key}">
  {#if history && typeof pool !== 'string'}
    <button
      type="button"
      class="name"
      aria-label="History of {field.name}"
      aria-expanded={open}
      onclick={() => (open = !open)}
    >
      {field.name}
      <History size={14} />
    </button>
  {:else}
    <b class="name">{field.name}</b>
  {/if}
  {#if typeof pool === 'string'}
    <span class="display">{pool}</span>
  {:else if filling}
    <button
      type="button"
      class="button square"
      aria-label="One less"
      disabled={pool.now <= 0}
      onclick={() => step(pool, -1)}
    >
      <Minus size={16} />
    </button>
    <span class="display">
      <InPlace
        bare
        required
        name={draftOf(filling, field, 'now')}
        label="{field.name} now"
        value={String(pool.now)}
        inputmode="numeric"
        save={(typed: string) => saveNow(pool, typed)}
      /><span class="quiet">
        /<InPlace
          bare
          required
          name={draftOf(filling, field, 'most')}
          label="{field.name} maximum"
          value={String(pool.most)}
          inputmode="numeric"
          save={saveMost}
        />
      </span>
    </span>
    <button
      type="button"
      class="button square"
      aria-label="One more"
      disabled={pool.now >= pool.most}
      onclick={() => step(pool, 1)}
    >
      <Plus size={16} />
    </button>
  {:else}
    <span class="display">{pool.now} <span class="quiet">/ {pool.most}</span></span>
  {/if}
</div>
{#if typeof pool !== 'string'}
  <Pips {...pool} low={pool.now * 2 <= pool.most} />
  {#if open}{@render history?.(field, pool.now)}{/if}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin-bottom: 6px;
  }

  .name {
    flex: 1;
    min-width: var(--touch);
    padding-right: var(--space-1);
    font-weight: 700;
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
    text-align: left;
  }

  button.name {
    min-height: var(--touch);
  }

  .name :global(svg) {
    display: inline;
    color: var(--ink-2);
    vertical-align: -2px;
  }

  .display {
    font-size: var(--text-xl);
    white-space: nowrap;
  }

  .quiet {
    font-size: var(--text-base);
  }

  div .button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    color: var(--ink-2);
  }
</style>
