<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
</script>

<small><Hand size={12} /> real dice</small>

<style>
  small {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--gold);
    font-size: var(--text-xs);
  }
</style>
