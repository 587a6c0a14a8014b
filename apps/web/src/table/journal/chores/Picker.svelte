<!-- A long list of things to press, which typing narrows. -->
<script lang="ts">
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import { matching } from '../../../ui/ranking.ts';

  interface Props {
    label: string;
    items: MenuItem[];
    /** What follows the list, for the words that were typed. */
    last?: (typed: string) => MenuItem[];
  }

  const { label, items, last }: Props = $props();

  const MOST = 30;

  let query = $state('');

  const typed = $derived(query.trim());
  const found = $derived(typed ? matching(items, typed) : items);
  const shown = $derived([...found.slice(0, MOST), ...(last?.(typed) ?? [])]);
</script>

<input
  class="field"
  type="search"
  aria-label={label}
  placeholder={label}
  autocomplete="off"
  bind:value={query}
  onkeydown={({ key }) => key === 'Enter' && typed && shown[0]?.choose()}
/>
<ul>
  {#each shown as item, place (place)}
    <li>
      <button class="button bare" onclick={() => item.choose()}>
        {#if item.icon}<item.icon size={16} />{/if}
        <span class="clipped">{item.label}</span>
        <small>{item.detail}</small>
      </button>
    </li>
  {:else}<li class="quiet">Nothing is called that.</li>{/each}
  {#if found.length > MOST}
    <li class="quiet">{found.length - MOST} more. Type to narrow them down.</li>
  {/if}
</ul>

<style>
  ul {
    height: min(300px, 40dvh);
    overflow-y: auto;
  }

  button {
    justify-content: start;
    width: 100%;
    outline-offset: -2px;
  }

  span {
    color: var(--ink);
  }

  small {
    margin-left: auto;
    font-weight: 400;
  }
</style>
