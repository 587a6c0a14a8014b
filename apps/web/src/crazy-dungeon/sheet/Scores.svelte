<script lang="ts">
  import type { ScoreView } from '@dodeca/crazy-dungeon/public';
  import Figure from './Figure.svelte';
  import type { Override } from '../override.ts';

  const { scores, override }: { scores: ScoreView[]; override: Override | null } = $props();
</script>

<dl>
  {#each scores as { id, name, value } (id)}
    <div>
      <dt>{name}</dt>
      <dd class="display">
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          <path
            class="rim"
            d="M0-19 11.2-15.4 18.1-5.9V5.9L11.2 15.4 0 19-11.2 15.4-18.1 5.9V-5.9L-11.2-15.4Z"
          />
          <path class="face" d="M0-13 12.4-4 7.6 10.5H-7.6L-12.4-4Z" />
          <path
            d="M0-13V-19M12.4-4 18.1-5.9M7.6 10.5 11.2 15.4M-7.6 10.5-11.2 15.4M-12.4-4-18.1-5.9"
          />
        </svg>
        <span><Figure number={id} label={name} {value} {override} /></span>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    padding: 0 6px;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 3px;
  }

  dt {
    font-size: var(--text-sm);
    font-weight: 700;
  }

  dd {
    display: grid;
    grid-template: 60px / 60px;
    place-items: center;
    font-size: var(--text-xl);
  }

  svg,
  span {
    grid-area: 1 / 1;
  }

  svg {
    stroke: var(--ink);
    stroke-width: 0.8;
    stroke-linejoin: round;
  }

  .rim {
    fill: var(--paper-2);
  }

  .face {
    fill: #fffaf0;
  }
</style>
