<!-- One line of a list on the sheet: a picture and a name, with its figures at the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../../../ui/Art.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import Why from './Why.svelte';

  interface Props {
    art: string;
    name: string;
    mark?: string;
    /** Shown when the line is tapped. */
    why?: string[];
    children: Snippet;
  }

  const { art, name, mark = '', why, children }: Props = $props();

  let open = $state(false);
</script>

<li>
  <div>
    <Art {art} />
    {#if why}
      <button aria-expanded={open} onclick={() => (open = !open)}><b>{name}</b></button>
    {:else}
      <b>{name}</b>
    {/if}
    {#if mark}<PhaseChip text={mark} />{/if}
    <span class="quiet">{@render children()}</span>
  </div>
  {#if why && open}<Why lines={why} />{/if}
</li>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--row, 36px);
  }

  div > :is(b, button) {
    flex: none;
    max-width: 55%;
    font-size: var(--text-base);
    line-height: var(--leading-tight);
  }

  /* The whole line is the button, except for a field or an abbreviation in it. */
  button::after {
    position: absolute;
    inset: 0 -6px;
    border-radius: var(--radius-md);
    content: '';
  }

  button:hover::after {
    background: color-mix(in srgb, var(--ink) 6%, transparent);
  }

  span {
    flex: 1;
    text-align: right;
  }

  div :global(:is(input, abbr)) {
    position: relative;
  }
</style>
