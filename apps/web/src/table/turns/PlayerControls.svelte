<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Dices from '@lucide/svelte/icons/dices';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { TurnList } from './turn-list.svelte.ts';

  interface Props {
    list: TurnList;
    /** This seat's creatures whose turn it is. */
    up: CreatureView[];
    round: number;
    done: boolean;
  }

  const { list, up, round, done }: Props = $props();
  const top = useTabletop();

  const endTurn = (on: boolean): unknown =>
    top.send({ type: 'end-turn', round, creatures: up.map(({ id }) => id), on });
</script>

{#if up.length > 0 && !done}
  <button class="button main" aria-keyshortcuts="e" onclick={() => endTurn(true)}>
    <Check size={18} />End turn
  </button>
{:else if up.length > 0}
  <button class="button" onclick={() => endTurn(false)}>Not done yet</button>
{:else if list.unrolled.length > 0 && list.canRoll && !top.prompt?.dice}
  <button class="button main" aria-keyshortcuts="r" onclick={() => list.roll(list.unrolled)}>
    <Dices size={18} />Roll initiative
  </button>
{/if}

<style>
  button {
    gap: 6px;
    min-width: 124px;
    padding: 0 10px;
  }
</style>
