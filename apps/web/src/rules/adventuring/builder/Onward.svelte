<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { useHeroDraft } from './draft.svelte.ts';

  const { close }: { close: () => void } = $props();
  const draft = useHeroDraft();

  const index = $derived(draft.steps.indexOf(draft.step));
  const previous = $derived(draft.steps[index - 1]);
  const next = $derived(draft.steps[index + 1]);
  const name = $derived(draft.build.name.trim());
  const ready = $derived(draft.steps.every(({ faults }) => faults.length === 0));

  async function finish(): Promise<void> {
    if (await draft.finish()) close();
  }
</script>

<div>
  {#if previous}
    <button
      class="button bare"
      aria-label="Back to {previous.name}"
      onclick={() => draft.go(previous.id)}
    >
      <ChevronLeft size={18} />{previous.name}
    </button>
  {:else}
    <button class="button bare" onclick={() => draft.startOver()}>Start over</button>
  {/if}
  {#if next}
    <button class="button main large" onclick={() => draft.go(next.id)}>
      Next: {next.name}<ArrowRight size={18} />
    </button>
  {:else}
    <button class="button main large" disabled={!ready} onclick={() => void finish()}>
      <span class="clipped">{name ? `Take ${name} to the table` : 'Name your hero first'}</span>
      <ArrowRight size={18} />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .main {
    flex-shrink: 1;
    min-width: 0;
  }
</style>
