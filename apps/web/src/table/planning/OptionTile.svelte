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
    {option.barred ?? option.summary}
  </span>
  <span class="foot">
    {#if phase}<PhaseChip text="{phase.mark} {phase.name}" past={option.barred !== null} />{/if}
    {#if chosen}<Tick on />{/if}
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
</style>
