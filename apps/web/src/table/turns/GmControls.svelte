<script lang="ts">
  import { type FightView, type GmDesk, isFoe } from '@dodeca/protocol';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Dices from '@lucide/svelte/icons/dices';
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import { hasBegun } from '../../shell/connection/acting.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import UndoButtons from '../round/UndoButtons.svelte';
  import { rollItems } from './roll-items.ts';
  import type { TurnList } from './turn-list.svelte.ts';

  interface Props {
    gm: GmDesk;
    fight: FightView;
    list: TurnList;
    /** The button that opens the whole list. */
    opener: Snippet;
  }

  const { gm, fight, list, opener }: Props = $props();
  const top = useTabletop();

  const begun = $derived(hasBegun(fight));
  const owesRoll = $derived(list.canRoll && list.unrolled.length > 0);
  const late = $derived(
    begun ? [] : top.creatures(fight.unready).filter((each) => !top.isMine(each)),
  );
  /** A list may have no foes at all, as in a chase, and fallen heroes still take turns. */
  const isWon = $derived(gm.victor === 'party' && list.everyone.some(isFoe));
  const main = $derived(isWon ? 'end' : owesRoll && !begun ? 'roll' : 'next');

  /** Real dice that are still being typed hold no turn up. */
  const isAsking = $derived(top.seat?.prompts.some(({ dice }) => !dice) ?? false);
  const note = $derived.by(() => {
    if (isAsking) return 'after the answer';
    if (fight.next === null) return 'nobody is left';
    const [first, second] = late;
    return first
      ? `without ${second ? `${late.length} rolls` : (top.playerOf(first) ?? first.name)}`
      : '';
  });

  const end = (): unknown => top.send({ type: 'end-fight' });

  listCommands(() => [
    ...rollItems(list, fight),
    { label: 'End the fight', icon: Flag, choose: end },
  ]);
</script>

{#if owesRoll}
  <button
    class={['button', 'named', { main: main === 'roll' }]}
    aria-label="Roll initiative"
    aria-keyshortcuts="r"
    title="Roll for those of yours that have no initiative"
    onclick={() => list.roll(list.unrolled)}
  >
    <Dices size={18} />Roll
  </button>
{/if}
{@render opener()}
<UndoButtons {gm} />
<button
  class={['button', 'named', { main: main === 'end' }]}
  aria-label="End the fight"
  onclick={end}
>
  <Flag size={18} />End
</button>
<button
  class={['button', 'onward', { main: main === 'next' && !note }]}
  aria-keyshortcuts="n"
  disabled={isAsking || fight.next === null}
  onclick={() => top.send({ type: 'next', step: gm.step })}
>
  <span>
    {begun ? 'Next' : 'Begin'}
    {#if note}<small class="clipped">{note}</small>{/if}
  </span>
  {#if !note}<ChevronRight size={18} />{/if}
</button>

<style>
  .onward {
    flex: 1 1 112px;
    gap: var(--space-1);
    width: 112px;
    min-width: 0;
    padding: 0 var(--space-1);
    font-size: var(--text-base);
  }

  .onward:not(.main, :disabled) {
    box-shadow: inset 0 0 0 1.5px var(--gold);
    color: var(--gold);
  }

  .onward:disabled {
    color: var(--round-past);
  }

  span {
    display: grid;
    min-width: 0;
    line-height: 1.15;
    text-align: center;
  }

  small {
    font-weight: 400;
  }
</style>
