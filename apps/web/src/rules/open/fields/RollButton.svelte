<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Roll } from './filling.ts';

  interface Props {
    name: string;
    formula: string;
    /** The formula with its fields filled in, if that is known. */
    plain: string;
    /** Its name stands beside it. */
    nameless?: boolean;
    roll: Roll | undefined;
  }

  const { name, formula, plain, nameless = false, roll }: Props = $props();
</script>

<button
  type="button"
  class={{ nameless }}
  aria-label="Roll {name}"
  title={formula}
  disabled={!roll}
  onclick={() => roll?.(name, formula)}
>
  <Dices size={16} />
  <span>
    {#if !nameless}<b>{name}</b>{/if}
    <small class="clipped">{plain || formula}</small>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-md);
    background: var(--paper-2);
    color: var(--ink);
    text-align: left;
  }

  button:hover:not(:disabled) {
    filter: brightness(0.96);
  }

  button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
  }

  button > :global(svg) {
    flex: none;
  }

  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-sm);
  }

  b {
    line-height: var(--leading-tight);
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-2);
    font-size: var(--text-xs);
  }

  .nameless {
    flex: none;
    max-width: 45%;
  }

  .nameless small {
    color: inherit;
    font-size: inherit;
    font-weight: 700;
  }
</style>
