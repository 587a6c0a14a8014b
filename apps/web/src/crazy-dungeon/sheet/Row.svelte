<!-- One line of a list on the sheet: a picture and a name, with its figures at the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../../ui/Art.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';

  interface Props {
    art: string;
    name: string;
    mark?: string;
    children: Snippet;
  }

  const { art, name, mark = '', children }: Props = $props();
</script>

<li>
  <Art {art} />
  <b>{name}</b>
  {#if mark}<PhaseChip text={mark} />{/if}
  <span class="quiet">{@render children()}</span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 36px;
  }

  b {
    flex: none;
    max-width: 50%;
    font-size: var(--text-base);
    line-height: var(--leading-tight);
  }

  span {
    flex: 1;
    text-align: right;
  }
</style>
