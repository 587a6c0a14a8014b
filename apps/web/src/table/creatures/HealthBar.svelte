<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';

  const { creature }: { creature: CreatureView } = $props();

  const { word, share, points } = $derived(creature.health);
</script>

{#if word}<span class={['health', creature.side]}>
    <span class="bar"><span style:width="{share * 100}%"></span></span>
    <small>
      {#if points}<b>{String(points.now).replace('-', '−')}/{points.most}</b>{/if}
      {#if !points || creature.footing !== 'standing'}{word}{/if}
    </small>
  </span>{/if}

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

  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
