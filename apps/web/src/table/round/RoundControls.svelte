<script lang="ts">
  import type { Command, FightView, GmDesk } from '@dodeca/protocol';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import Menu from '../../ui/Menu.svelte';
  import UndoButtons from './UndoButtons.svelte';

  const { gm, fight }: { gm: GmDesk; fight: FightView } = $props();
  const top = useTabletop();

  let ordering = $state(false);

  const next = $derived<Command>({ type: 'next', step: gm.step });

  /** The one button that moves the table on, and what it would leave behind. */
  const onward = $derived.by((): { label: string; note?: string; command: Command | null } => {
    const { prompt } = top;
    if (prompt) {
      const taken = prompt.options.find(({ id }) => id === prompt.fallback)?.label ?? '';
      const command: Command = { type: 'answer', prompt: prompt.id, option: prompt.fallback };
      return { label: 'Go on', note: prompt.dice ? 'and roll for them' : `with ${taken}`, command };
    }
    if (gm.victor) return { label: 'End fight', command: { type: 'end-fight' } };
    const unready = top.creatures(fight.unready);
    const [only] = unready;
    if (only && !fight.next) return { label: 'Go on', note: 'once there is a plan', command: null };
    if (only) {
      const who =
        unready.length > 1 ? `${unready.length} plans` : (top.playerOf(only) ?? only.name);
      return { label: 'Go on', note: `without ${who}`, command: next };
    }
    return { label: fight.next ? 'Next' : 'Next round', command: next };
  });

  const isPlaying = $derived(gm.autoPlay || gm.playingPhase);
  const hasPhase = $derived(
    !top.prompt && !gm.victor && (fight.next !== null || fight.unready.length > 0),
  );

  const items = $derived([
    { label: 'Reorder ties', icon: ListOrdered, choose: () => (ordering = true) },
    {
      label: fight.next ? 'Play the next turn' : 'Skip to the next round',
      icon: ChevronRight,
      choose: () => void top.send(next),
    },
    { label: 'End the fight', icon: Flag, choose: () => void top.send({ type: 'end-fight' }) },
  ]);
</script>

<div>
  <UndoButtons {gm} />
  <Menu label="More for this fight" class="button named" {items} listed>
    {#snippet trigger()}<Ellipsis size={18} />More{/snippet}
  </Menu>
  <button
    class="button named"
    aria-keyshortcuts="p"
    aria-label={isPlaying ? 'Stop auto-play' : 'Auto-play'}
    onclick={() => top.send({ type: 'auto-play', on: !isPlaying })}
  >
    {#if isPlaying}<Square size={18} />Stop{:else}<Play size={18} />Auto{/if}
  </button>
  <button
    class="button named"
    aria-keyshortcuts="Shift+N"
    aria-label="Play the phase"
    aria-pressed={gm.playingPhase}
    title="Play every turn of the phase"
    disabled={!hasPhase && !gm.playingPhase}
    onclick={() => top.send({ type: 'play-phase', step: gm.step })}
  >
    <ChevronsRight size={18} />Phase
  </button>
  <button
    class={['button', 'onward', { main: !onward.note }]}
    title={onward.note && `${onward.label} ${onward.note}`}
    disabled={!onward.command}
    aria-keyshortcuts="n"
    onclick={() => onward.command && top.send(onward.command)}
  >
    <span class="words">
      {onward.label}
      {#if onward.note}<small class="clipped">{onward.note}</small>{/if}
    </span>
    {#if onward.label === 'Next'}<ChevronRight size={18} />{/if}
  </button>
</div>

<Dialog bind:open={ordering} title="Order of ties">
  <Later load={() => import('./TieOrder.svelte')} />
</Dialog>

<style>
  div {
    --hover: var(--round-deep);
    --raised: #3d2080;
    --text-3: #8468cc;
    display: flex;
    gap: 2px;
  }

  div > .button.named[aria-pressed='true'] {
    background: var(--round-lit);
    color: var(--round-ink);
  }

  .onward {
    flex: 1 1 124px;
    gap: var(--space-1);
    width: 124px;
    min-width: 0;
    padding: 0 var(--space-1);
    font-size: var(--text-base);
  }

  .onward:disabled {
    color: var(--round-past);
    font-size: var(--text-md);
  }

  .onward:not(.main, :disabled) {
    box-shadow: inset 0 0 0 1.5px var(--gold);
    color: var(--gold);
    font-size: var(--text-md);
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.15;
    text-align: center;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
