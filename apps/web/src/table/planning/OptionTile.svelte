<script lang="ts">
  import type { ActionOption } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import Tick from '../../ui/Tick.svelte';

  interface Props {
    option: ActionOption;
    name: string;
    chosen: boolean;
    onclick: () => void;
  }

  const { option, name, chosen, onclick }: Props = $props();
  const top = useTabletop();
  const phase = $derived(top.phase(option.phase));
</script>

<button class="choice" aria-pressed={chosen} disabled={option.barred !== null && !top.gm} {onclick}>
  <span class="head">
    <span class={['art', { chosen }]}><Art art={option.art} size={30} /></span>
    <span class="display">{name}</span>
  </span>
  <span class={['summary', option.barred ? 'barred' : 'quiet']}>
    {option.barred ?? top.toScale(option.summary)}
  </span>
  <span class="foot">
    {#if phase}<PhaseChip text="{phase.mark} {phase.name}" past={option.barred !== null} />{/if}
    {#if chosen}<Tick on />{/if}
  </span>
  <span class="mark">
    {#if phase}<PhaseChip text={phase.mark} past={option.barred !== null} />{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 5px;
    min-width: 0;
    padding: 10px 10px 10px var(--space-3);
  }

  .head,
  .foot {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .foot {
    justify-content: space-between;
    min-height: 22px;
  }

  .display {
    font-size: var(--text-lg);
  }

  .art {
    color: var(--text-2);
  }

  .art.chosen {
    color: var(--gold);
  }

  .summary {
    font-size: var(--text-sm);
  }

  .barred {
    color: var(--warn);
  }

  .mark {
    display: none;
  }

  @container planner (max-width: 371px) {
    button {
      grid-template: 'head mark' auto 'summary summary' 1fr / minmax(0, 1fr) auto;
      gap: 1px 2px;
      padding: 5px 6px 6px var(--space-2);
    }

    .head {
      gap: 5px;
    }

    .art {
      zoom: 0.66;
    }

    .display {
      font-size: var(--text-md);
    }

    .summary {
      grid-area: summary;
      font-size: var(--text-xs);
      line-height: 1.2;
    }

    .foot {
      display: none;
    }

    .mark {
      display: flex;
      grid-area: mark;
      align-items: start;
    }
  }
</style>
