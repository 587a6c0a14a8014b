<!-- A row of the stock or the lists: an item that is ticked or not, and its figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../../../../ui/Art.svelte';
  import Tick from '../../../../ui/Tick.svelte';

  interface Props {
    name: string;
    art: string;
    on: boolean;
    flip: () => unknown;
    children: Snippet;
  }

  const { name, art, on, flip, children }: Props = $props();
</script>

<li>
  <button role="checkbox" aria-checked={on} onclick={flip}>
    <Tick {on} />
    <Art {art} size={28} />
    <b class="clipped">{name}</b>
  </button>
  <div>{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    column-gap: var(--space-2);
    padding: var(--space-1) 0 var(--space-2);
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    flex: 1 1 200px;
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: var(--touch);
  }

  [aria-checked='false'] {
    color: var(--text-3);
  }

  div {
    display: flex;
    gap: 6px;
  }
</style>
