<script lang="ts">
  import type { Uploads } from './uploads.svelte.ts';

  const { uploads }: { uploads: Uploads } = $props();

  const WORDS = { packing: 'Packing', sending: 'Sending', working: 'Working on it' };
</script>

{#each uploads.list as { key, name, progress, cancel } (key)}
  {const { stage, share, waiting } = $derived(progress)}
  {const isKnown = $derived(stage === 'sending' || share > 0)}
  <div class="upload" role="group" aria-label={name}>
    <b class="clipped">{name}</b>
    <button
      type="button"
      class="button bare"
      aria-label="Stop sending {name}"
      disabled={stage === 'working'}
      onclick={cancel}
    >
      Stop
    </button>
    {#if isKnown}<progress value={share} aria-label={WORDS[stage]}></progress>
    {:else}<progress aria-label={WORDS[stage]}></progress>{/if}
    <p class={waiting ? 'waiting' : 'quiet'}>
      <!-- The figure is left out, or a screen reader would read out every step. -->
      <span role="status">
        {waiting ? 'No answer from the server. It will go on by itself.' : `${WORDS[stage]}…`}
      </span>
      {#if isKnown}<span aria-hidden="true">{Math.floor(100 * share)}%</span>{/if}
    </p>
  </div>
{/each}

<style>
  .upload {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  progress,
  p {
    grid-column: 1 / -1;
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  .waiting {
    color: var(--warn);
  }
  :global(.paper) .waiting {
    color: var(--ink-warn);
  }
</style>
