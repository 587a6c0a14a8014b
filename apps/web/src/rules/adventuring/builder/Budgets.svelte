<script lang="ts">
  import Explained from '../../../table/glossary/Explained.svelte';
  import { useHeroDraft } from './draft.svelte.ts';

  const draft = useHeroDraft();
  const now = $derived(draft.shop.budgetsOf(draft.step.id, draft.build));
  const then = $derived(draft.shop.budgetsOf(draft.step.id, draft.foreseen));
</script>

<dl>
  {#each now as budget, index (budget.id)}
    {const { id, name, amount, figure, unit, note } = $derived(budget)}
    {const next = $derived(then[index] ?? budget)}
    {const changing = $derived(next.amount !== amount || next.unit !== unit)}
    <div class={id}>
      <dt>{name}</dt>
      <dd class="display">
        {#if next.amount !== amount}<span class="was">{figure} <small>→</small></span>{/if}
        <span class={{ changing }}>{next.figure} <Explained text={next.unit} /></span>
      </dd>
      <dd class="bar" aria-hidden="true" style:--cells={id === 'gold' ? 1 : next.most}>
        <i style:width="{(100 * Math.min(amount, next.amount)) / next.most}%"></i>
        <i class="striped" style:width="{(100 * Math.abs(amount - next.amount)) / next.most}%"></i>
      </dd>
      <dd class="note quiet clipped"><Explained text={note} /></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gutter);
  }

  div {
    --fill: var(--text-2);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 5px;
    white-space: nowrap;
  }

  .gold {
    --fill: var(--gold);
  }

  .load {
    --fill: var(--ally);
  }

  dt {
    font-weight: 700;
  }

  .display {
    justify-self: end;
    font-size: var(--text-xl);
  }

  small {
    font: var(--text-md) var(--font-ui);
  }

  .changing {
    color: var(--warn);
  }

  .bar,
  .note {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }

  .bar {
    display: flex;
    height: 10px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
    mask: linear-gradient(90deg, #000 calc(100% - 3px), #0000 0) 0 /
      calc((100% + 3px) / var(--cells));
  }

  i {
    background: var(--fill);
  }

  .striped {
    background: repeating-linear-gradient(-55deg, var(--warn) 0 3px, var(--warn-wash) 3px 7px);
  }

  @media (max-width: 1399px) {
    .display {
      font-size: var(--text-base);
    }
  }

  @media (max-width: 599px) {
    dt {
      font-size: var(--text-xs);
    }

    .note,
    .was {
      display: none;
    }
  }
</style>
