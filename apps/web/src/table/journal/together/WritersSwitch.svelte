<!-- Opens a page of one's own to the writing of those who have it. -->
<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';

  const { id }: { id: string } = $props();
  const top = useTabletop();

  const shared = $derived(top.seat?.typing?.[id] !== undefined);

  const flip = (): void => void top.send({ type: 'share-page', page: id, on: !shared });
</script>

<div>
  <Switch label="Let them write in it" on={shared} {flip} />
  <p class="quiet">
    {#if shared}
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
