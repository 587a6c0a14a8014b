<!-- Puts a card's total onto creatures: for the GM the selected ones, and for a player their own. -->
<script lang="ts">
  import { type Card, type CreatureView, tallyOf } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { sendOpen } from '../open-table.ts';

  const { card }: { card: Card } = $props();
  const [top, selection] = [useTabletop(), useSelection()];

  const amount = $derived(card.rolls.length === 1 ? Math.floor(card.rolls[0]?.total ?? 0) : 0);
  /** Each has a row of buttons. */
  const targets = $derived.by(() => {
    if (top.gm) return [selection.creatures];
    const own = selection.creatures.length > 0 ? selection.creatures : top.mine;
    return own.filter(({ health }) => health.points).map((each) => [each]);
  });

  function wordsFor(creatures: CreatureView[]): string {
    const names = creatures.map(({ name }) => name);
    return names.length > 1 ? tallyOf(names) : (names[0] ?? 'Nobody selected');
  }

  function deal(type: 'damage' | 'heal', creatures: CreatureView[]): void {
    if (creatures.length > 0)
      void sendOpen(top, { type, amount, creatures: creatures.map(({ id }) => id) });
    else
      notices.show({ text: 'First select who gets it, on the map or in a list.', tone: 'plain' });
  }
</script>

{#each amount > 0 ? targets : [] as creatures, index (index)}
  {const whom = $derived(wordsFor(creatures))}
  <div role="group" aria-label="{amount} onto {whom}">
    <small class="clipped" title={whom}>{whom}</small>
    <button class="hurt" onclick={() => deal('damage', creatures)}>
      <span><Minus size={14} /> Damage</span>
    </button>
    <button class="heal" onclick={() => deal('heal', creatures)}>
      <span><Plus size={14} /> Heal</span>
    </button>
  </div>
{/each}

<style>
  div,
  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  small {
    flex: 1;
    color: var(--text-2);
    font-size: var(--text-xs);
  }

  /* It is as high as a finger needs, and looks lower. */
  button {
    flex: none;
    height: var(--touch);
    margin-block: -2px;
    border-radius: var(--radius-md);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  span {
    padding: 6px 10px 6px var(--space-2);
    border-radius: var(--radius-pill);
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  button:hover span {
    background: var(--hover);
  }

  .hurt {
    color: var(--foe);
  }

  .heal {
    color: var(--good);
  }
</style>
