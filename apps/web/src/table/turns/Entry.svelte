<!-- A line of the whole list: a row, or one of its members. -->
<script lang="ts">
  import { type CreatureView, figure } from '@dodeca/protocol';
  import Dices from '@lucide/svelte/icons/dices';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import type { TurnList } from './turn-list.svelte.ts';

  interface Props {
    list: TurnList;
    name: string;
    creatures: CreatureView[];
    initiative: number | null;
  }

  const { list, name, creatures, initiative }: Props = $props();
  const top = useTabletop();

  const ids = $derived(creatures.map(({ id }) => id));
  const value = $derived(initiative === null ? '' : figure(initiative));
</script>

{#if list.canSet(creatures)}
  <InPlace
    name="initiative:{ids[0]}{ids.length > 1 ? ':row' : ''}"
    label="Initiative of {name}"
    {value}
    placeholder="–"
    inputmode="decimal"
    maxlength={8}
    save={(text) => list.type(creatures, text)}
  />
  {#if list.canRoll}
    <button
      class="button bare named"
      aria-label="Roll for {name}"
      onclick={() => list.roll(creatures)}
    >
      <Dices size={18} />Roll
    </button>
  {/if}
{:else}
  <b>{value || '–'}</b>
{/if}
{#if top.gm}
  <button
    class="button bare named"
    aria-label="Take {name} out"
    onclick={() => top.send({ type: 'set-fighting', creatures: ids, on: false })}
  >
    <DoorOpen size={18} />Out
  </button>
{/if}

<style>
  /* In line with the text of a field. */
  b {
    flex: none;
    width: calc(var(--number-width) + var(--touch) + var(--space-1));
    padding-left: 13px;
    font-size: var(--text-base);
  }
</style>
