<!-- What a plan costs, and the ways to send it, drop it or wait instead. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Explained from '../glossary/Explained.svelte';
  import { useChoices } from './choices.ts';
  import ReadyButton from './ReadyButton.svelte';

  const { hero }: { hero: CreatureView } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  const idle = $derived(choice.options.filter(({ phase }) => phase === null));
</script>

<footer>
  <p class={choice.option?.barred ? 'barred' : 'quiet'}>
    <Explained
      text={[choice.option?.barred, choice.option?.cost].filter(Boolean).join('. ') ||
        'Change it until you act.'}
    />
  </p>
  <div class="others">
    {#if choice.plan || !top.mine.includes(hero)}
      <button class="button bare" onclick={() => choice.dropChanges()}>Cancel</button>
    {/if}
    {#each idle as option (option.id)}
      <button
        class="button outline"
        aria-pressed={option.id === choice.option?.id}
        title={top.toScale(option.summary)}
        onclick={() => choice.change({ action: option.id })}
      >
        {option.name}
      </button>
    {/each}
  </div>
  <div class="ready"><ReadyButton /></div>
</footer>

<style>
  footer {
    display: grid;
    grid-template: 'note others' auto 'ready ready' auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    padding: 6px var(--space-4) var(--space-3);
  }

  footer p {
    grid-area: note;
    font-size: var(--text-sm);
  }

  .others {
    display: flex;
    grid-area: others;
    gap: var(--space-2);
  }

  .ready {
    grid-area: ready;
  }

  footer [aria-pressed='true'] {
    color: var(--gold);
  }

  .barred {
    color: var(--warn);
  }

  @container planner (max-width: 371px) {
    footer {
      grid-template-areas: 'note note' 'ready others';
      gap: var(--space-1) 6px;
      padding: var(--space-1) var(--space-2) var(--space-2);
      box-shadow: 0 -6px 6px -4px #000;
    }

    .others {
      gap: 0;
    }

    footer :global(.button.button) {
      min-height: var(--touch);
      padding: 0 var(--space-2);
      border-radius: var(--radius-md);
      font-size: var(--text-md);
    }

    footer p {
      font-size: var(--text-xs);
    }
  }
</style>
