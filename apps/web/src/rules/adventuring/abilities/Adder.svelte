<!-- A button that opens what a new entry of a list can start from. -->
<script lang="ts" generics="Made">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Example } from './examples.ts';

  interface Props {
    label: string;
    examples: Example<Made>[];
    /** The examples show from the start, with this over them. */
    invitation?: string | undefined;
    add: (made: Made) => void;
  }

  const { label, examples, invitation, add }: Props = $props();

  let open = $state(false);

  function take(made: Made): void {
    open = false;
    add(structuredClone(made));
  }
</script>

<div>
  {#if invitation}
    <p class="quiet">{invitation}</p>
  {:else}
    <button
      type="button"
      class="button outline"
      aria-expanded={open}
      onclick={() => (open = !open)}
    >
      <Plus size={16} />
      {label}
    </button>
  {/if}
  {#if open || invitation}
    <div class="examples" role="group" aria-label="Start from">
      {#each examples as { name, made } (name)}
        <button type="button" class="button" onclick={() => take(made)}>{name}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  p {
    font-size: var(--text-sm);
  }

  .examples {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
