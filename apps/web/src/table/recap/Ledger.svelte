<script lang="ts">
  import type { Reply } from '@dodeca/client';
  import { type CreatureId, figure, type Ledger, plainText } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Asked from '../../ui/Asked.svelte';
  import { signed } from '../../ui/words.ts';
  const { creature, count, now }: { creature: CreatureId; count: string; now: number } = $props();
  const { session } = useTabletop();

  const AT_FIRST = 5;

  let whole = $state(false);
  /** It is asked for again whenever the number changes. */
  const wanted = $derived(`${creature} ${count} ${now}`);

  function ask(): Promise<Reply<Ledger>> {
    const [id = '', name = ''] = wanted.split(' ');
    return session.api.ledger(session.pass, id, name);
  }
</script>

<Asked {ask}>
  {#snippet children({ lines, more }: Ledger)}
    {#if lines.length > AT_FIRST && !whole}
      <button class="button bare" onclick={() => (whole = true)}>
        Show {lines.length - AT_FIRST} earlier changes
      </button>
    {:else if more}
      <p class="quiet">Earlier changes are in the replay.</p>
    {/if}
    <ol aria-label="How it came to be">
      {#each whole ? lines : lines.slice(-AT_FIRST) as { moment, from, to, line }, index (index)}
        <li>
          <button title="See it in the replay" onclick={() => session.doors.lookBack(moment)}>
            <span>{plainText(line)}</span>
            {#if from !== null}<b class={to < from ? 'less' : 'more'}>{signed(to - from)}</b>{/if}
            <b class="total">{figure(to)}</b>
          </button>
        </li>
      {/each}
    </ol>
  {/snippet}
</Asked>

<style>
  li {
    border-top: 1px solid var(--paper-line);
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
  }

  li button:hover span {
    text-decoration: underline;
  }

  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .less {
    color: var(--ink-warn);
  }

  .more {
    color: var(--ink-good);
  }

  .total {
    min-width: 3ch;
    font-size: var(--text-base);
    text-align: right;
  }
</style>
