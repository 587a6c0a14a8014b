<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Those who could roll. */
    creatures: CreatureView[];
    request: Snippet;
    /** In a game that has opposed rolls. */
    contest?: Snippet;
  }

  const { creatures, request, contest }: Props = $props();

  let opposed = $state(false);
</script>

<section>
  <h2>Ask for a roll</h2>
  {#if creatures.length === 0}
    <p class="quiet">Nobody is here to roll. Add a hero or place a monster first.</p>
  {:else}
    {#if contest}<div>
        <button class="choice" aria-pressed={!opposed} onclick={() => (opposed = false)}>
          Against a TN
        </button>
        <button class="choice" aria-pressed={opposed} onclick={() => (opposed = true)}>
          Opposed
        </button>
      </div>{/if}
    {#if opposed}{@render contest?.()}{:else}{@render request()}{/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-2xl);
  }

  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  button {
    min-height: var(--touch);
    border-radius: var(--radius-md);
    font-weight: 700;
    text-align: center;
  }

  /* It stays within reach under a long list of creatures. */
  section > :global(footer) {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-2);
    margin-top: var(--space-2);
    background: var(--panel);
    box-shadow: 0 16px 0 24px var(--panel);
  }

  section > :global(footer .main) {
    flex: 1;
    min-width: 0;
  }
</style>
