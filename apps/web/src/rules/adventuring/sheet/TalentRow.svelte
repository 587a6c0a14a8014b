<!-- One talent or ability in a sheet's list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../../../ui/Art.svelte';

  interface Props {
    art: string;
    name: string;
    /** Beside the name. */
    aside: Snippet;
    children: Snippet;
  }

  const { art, name, aside, children }: Props = $props();
</script>

<li>
  <Art {art} />
  <b>{name}</b>
  <small class="quiet">{@render aside()}</small>
  <div class="quiet">{@render children()}</div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 var(--space-2);
    margin-top: var(--space-2);
  }

  b {
    font-size: var(--text-base);
  }

  small,
  div {
    font-size: var(--text-sm);
  }

  div {
    grid-column: 2 / -1;
  }

  b,
  div {
    overflow-wrap: anywhere;
  }
</style>
