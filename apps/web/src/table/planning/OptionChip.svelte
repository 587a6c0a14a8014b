<script lang="ts">
  import type { ActionOption } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';

  interface Props {
    option: ActionOption;
    name: string;
    /** Left out where a tap opens something. */
    chosen?: boolean;
    onclick: () => void;
  }

  const { option, name, chosen, onclick }: Props = $props();
  const top = useTabletop();

  const phase = $derived(top.phase(option.phase));
  const { barred } = $derived(option);
</script>

<button
  class={['choice', { barred }]}
  aria-pressed={chosen}
  title={barred ?? top.toScale(option.summary)}
  disabled={barred !== null && chosen !== undefined && !top.gm}
  {onclick}
>
  <Art art={option.art} size={20} />
  <span>
    {name}{#if barred && phase}<small>{barred}</small>{/if}
  </span>
  {#if phase}<PhaseChip text={phase.mark} past={barred !== null} />{/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding: 0 10px 0 var(--space-2);
    border-radius: var(--radius-md);
    font-weight: 700;
    line-height: 1.15;
  }

  .barred:not([aria-pressed='true']) {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text-3);
  }

  small {
    display: block;
    color: var(--warn);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  @container planner (max-width: 371px) {
    button {
      gap: var(--space-1);
      padding: 0 5px;
      font-size: var(--text-sm);
    }
  }
</style>
