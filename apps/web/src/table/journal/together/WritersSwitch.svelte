<!-- Opens a page of one's own to the writing of those who have it. -->
<script lang="ts">
  import type { ListedPage } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';

  const { id, page }: { id: string; page: ListedPage } = $props();
  const top = useTabletop();

  const flip = (): void => void top.send({ type: 'share-page', page: id, on: !page.shared });
</script>

<div>
  <Switch label="Let them write in it" on={Boolean(page.shared)} {flip} />
  <p class="quiet">
    {#if page.shared}
      Whoever has it can type in it, all at once. Spectators only read.
    {:else if top.gm}
      Its secret passages and buttons then move to a margin that only you read.
    {:else}
      Whoever has it can then type in it with you.
    {/if}
  </p>
</div>

<style>
  p {
    font-size: var(--text-sm);
  }
</style>
