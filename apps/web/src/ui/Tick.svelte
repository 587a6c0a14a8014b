<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  const { on }: { on: boolean } = $props();
</script>

<span class={{ on }} aria-hidden="true">
  {#if on}<Check size={14} strokeWidth={3} />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px var(--edge);
  }

  .on {
    background: var(--gold);
    box-shadow: none;
    color: var(--on-gold);
  }
</style>
