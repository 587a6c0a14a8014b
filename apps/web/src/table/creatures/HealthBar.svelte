<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();

  const { health, footing } = $derived(creature);
  const bars = $derived(health.bars?.length ? health.bars : [{ ...health, id: '', name: '' }]);
</script>

{#each bars as { id, name, word, share, points } (id)}
  {#if word}<span class={['health', creature.side]}>
      {#if bars.length > 1 || word !== health.word}<small class="name clipped">{name}</small>{/if}
      <span class="bar"><span style:width="{share * 100}%"></span></span>
      <small>
        {#if points}<b>{String(points.now).replace('-', '−')}/{points.most}</b>{/if}
        {#if !points || (footing !== 'standing' && word === health.word)}{word}{/if}
      </small>
    </span>{/if}
{/each}

<style>
  .health {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--ally);
  }

  .neutral {
    color: var(--neutral);
  }

  .foes {
    color: var(--foe);
  }

  .bar {
    flex: 1;
    min-width: 16px;
    height: 6px;
    overflow: hidden;
    border-radius: var(--radius-pill);
    background: var(--night);
  }

  .bar span {
    display: block;
    height: 100%;
    background: currentColor;
    transition: width var(--time-dice) var(--ease);
  }

  .name {
    flex: 0 1 5.5em;
    color: var(--text-2);
    text-align: left;
  }

  /* So that a creature's bars are equally long. */
  .name ~ small {
    min-width: 3.2em;
    text-align: right;
  }

  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
