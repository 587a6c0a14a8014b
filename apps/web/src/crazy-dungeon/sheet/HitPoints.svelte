<script lang="ts">
  import type { SheetView } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Figure from './Figure.svelte';
  import type { Override } from '../override.ts';

  interface Props {
    creature: CreatureView;
    sheet: SheetView;
    override: Override | null;
  }

  /** Beyond this, a pip for each point would be too thin to count. */
  const MOST_PIPS = 30;

  const { creature, sheet, override }: Props = $props();
  const { share, word } = $derived(creature.health);
  const pips = $derived(
    sheet.maxHp > MOST_PIPS
      ? [share]
      : Array.from({ length: sheet.maxHp }, (_, index) => Number(share > 0 && index < sheet.hp)),
  );
  const low = $derived(word === 'badly hurt' || creature.footing !== 'standing');
</script>

<div class={{ low }}>
  <div class="head">
    <b>Hit points</b>
    {#if low}<b class="state">{creature.footing === 'standing' ? word : creature.footing}</b>{/if}
    <span class="display">
      <Figure number="hp" label="Hit points" value={sheet.hp} {override} />
      <span class="most quiet">
        / <Figure number="max-hp" label="Maximum hit points" value={sheet.maxHp} {override} />
      </span>
    </span>
  </div>
  <div class="bar" aria-hidden="true">
    {#each pips as filled, index (index)}
      <span><i style:width="{filled * 100}%"></i></span>
    {/each}
  </div>
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }

  .state {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }

  .display {
    margin-left: auto;
    font-size: var(--text-xl);
  }

  .most {
    font-size: var(--text-base);
  }

  .bar {
    display: flex;
    gap: 2px;
    margin-top: var(--space-1);
  }

  .bar span {
    flex: 1;
    overflow: hidden;
    border-radius: 3px;
    background: var(--paper-line);
  }

  i {
    display: block;
    height: 10px;
    background: var(--ink-good);
    transition: width var(--time-ui);
  }

  .low i {
    background: var(--ink-warn);
  }
</style>
