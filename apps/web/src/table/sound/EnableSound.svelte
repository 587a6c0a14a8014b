<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import { speaker } from './speaker.svelte.ts';
</script>

{#if speaker.blocked}
  <button class="button main" onclick={() => speaker.wake()}>
    <Volume2 size={18} /> Enable sound
  </button>
{/if}

<style>
  button {
    pointer-events: auto;
  }
</style>
