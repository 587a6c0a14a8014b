<script lang="ts">
  import type { PromptView } from '@dodeca/protocol';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { singleClick } from '../ui/single-click.ts';
  import TargetTile from './TargetTile.svelte';

  const { prompt }: { prompt: PromptView } = $props();
  const top = useTabletop();

  const creature = $derived(top.table.creatures[prompt.creature]);
  const player = $derived(top.gm && creature ? top.playerOf(creature) : null);
</script>

<section aria-label={prompt.title}>
  <div role="alert">
    <h2>{prompt.title}</h2>
    <p class="quiet">{prompt.text}</p>
  </div>
  {#if player}<p class="waiting">{player} is being asked. You can answer for them.</p>{/if}
  <div class="options">
    {#each prompt.options as option (option.id)}
      <TargetTile
        creature={top.table.creatures[option.creature ?? '']}
        label={option.label}
        detail={option.detail}
        onclick={singleClick(() =>
          top.send({ type: 'answer', prompt: prompt.id, option: option.id }),
        )}
      />
    {/each}
  </div>
  {#if top.gm}
    <button class="button bare" onclick={() => top.send({ type: 'abandon', prompt: prompt.id })}>
      Drop this action
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-4) var(--space-4);
    overflow-y: auto;
  }

  h2 {
    margin-bottom: 6px;
    font-size: var(--text-2xl);
  }

  p.quiet {
    font-size: var(--text-base);
  }

  .waiting {
    color: var(--gold);
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
