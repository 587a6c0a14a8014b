<!-- The whole list, where numbers are typed and the GM arranges it. -->
<script lang="ts">
  import { type CreatureId, type CreatureView, type FightView, isNeutral } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { sideNote } from '../../ui/art.ts';
  import Page from '../../ui/Page.svelte';
  import { keepFocus, Reorder } from '../../ui/reorder.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Entry from './Entry.svelte';
  import Faces from './Faces.svelte';
  import { rollItems } from './roll-items.ts';
  import type { Row } from './rows.ts';
  import type { TurnList } from './turn-list.svelte.ts';
  import { stateOf } from './words.ts';

  const { fight, list }: { fight: FightView; list: TurnList } = $props();
  const top = useTabletop();
  const reorder = new Reorder(
    'y',
    () => list.keys,
    (key, to) => void list.move(key, to),
  );
  keepFocus(() => list.keys);

  /** Rows that show their members. One stays open when a member leaves it. */
  const unfolded = new SvelteSet<CreatureId>();
  const isOpen = ({ ids }: Row): boolean => ids.length > 1 && ids.some((id) => unfolded.has(id));

  function fold(row: Row): void {
    const change = isOpen(row) ? 'delete' : 'add';
    for (const id of row.ids) unfolded[change](id);
  }

  const outside = $derived(
    top.everyone.filter((each) => !fight.combatants[each.id] && !top.away.includes(each)),
  );
  const notesOn = (who: CreatureView): string =>
    [sideNote(who), who.footing !== 'standing' && who.footing, who.hidden && 'hidden']
      .filter(Boolean)
      .join(', ');
</script>

{#snippet named(creatures: CreatureView[], name: string, note: string)}
  <Faces {creatures} />
  <span class="words">
    <b class="clipped">{name}</b><small class="quiet clipped">{note}</small>
  </span>
{/snippet}

<Page title="Initiative">
  {#if top.gm && list.canRoll}
    <div class="rolls">
      {#each rollItems(list, fight) as item (item.id)}
        <button class="button" disabled={item.disabled} onclick={() => item.choose()}>
          {item.label}
        </button>
      {/each}
    </div>
    <Switch
      label="Like monsters roll together"
      on={!list.apart}
      flip={() => (list.apart = !list.apart)}
    />
  {/if}
  <ol aria-label="Order of turns">
    {#each list.rows as row, index (row.key)}
      {const { key, name, creatures, initiative } = $derived(row)}
      <li
        class={[reorder.sideOf(index), { hidden: row.hidden, carried: reorder.shiftOf(key) }]}
        style:translate={reorder.shiftOf(key)}
        aria-label={name}
        aria-current={row.acting ? 'step' : undefined}
      >
        <div class={['line', { held: top.gm }]}>
          {#if top.gm}
            <button
              class="grip button bare square"
              aria-label="Move {name}, {index + 1} of {list.rows.length}"
              aria-busy={list.isMoving(row)}
              title="Drag, or press the arrow keys"
              {...reorder.handle(key)}
            >
              <GripVertical size={18} />
            </button>
          {/if}
          {#if creatures.length > 1 && creatures.some((each) => list.canSet([each]))}
            <button class="who" aria-expanded={isOpen(row)} onclick={() => fold(row)}>
              {@render named(creatures, name, stateOf(row))}<ChevronDown size={16} />
            </button>
          {:else}
            <span class="who">{@render named(creatures, name, stateOf(row))}</span>
          {/if}
          <Entry {list} {name} {creatures} {initiative} />
        </div>
        {#each isOpen(row) ? creatures : [] as member (member.id)}
          <div class="line member">
            <span class="who">{@render named([member], member.name, notesOn(member))}</span>
            <Entry {list} name={member.name} creatures={[member]} {initiative} />
          </div>
        {/each}
      </li>
    {:else}
      <li class="line quiet">Nobody is in the fight.</li>
    {/each}
  </ol>
  {#if top.gm && outside.length > 0}
    <Rule title="Not in the fight" />
    <ul aria-label="Not in the fight">
      {#each outside as who (who.id)}
        <li class="line">
          <span class="who">{@render named([who], who.name, notesOn(who))}</span>
          <button
            class="button"
            aria-label="Bring {who.name} in"
            onclick={() => top.send({ type: 'set-fighting', creatures: [who.id], on: true })}
          >
            Bring in{isNeutral(who) ? ' as a foe' : ''}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Page>

<style>
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .rolls button {
    flex: 1;
  }

  ol,
  ul {
    --number-width: 56px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  li {
    position: relative;
    border: 1.5px solid transparent;
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  [aria-current] {
    border-color: var(--round-lit);
    background: var(--round-deep);
  }

  .hidden {
    border: 1.5px dashed var(--edge);
  }

  .line,
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
  }

  .line {
    padding: 2px 2px 2px 10px;
  }

  /* Room for “Not saved”. */
  .line:has(:global(.unsaved)) {
    --number-width: 80px;
  }

  .held {
    padding-left: 0;
  }

  .member {
    padding-left: calc(var(--touch) + var(--space-3));
  }

  .grip {
    margin-right: calc(-1 * var(--space-2));
    cursor: grab;
    touch-action: none;
  }

  .who {
    flex: 1;
    gap: 6px;
    min-width: 0;
    border-radius: var(--radius-md);
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }

  .carried {
    z-index: 1;
    box-shadow: var(--shadow-float);
  }

  .before::before,
  .after::before {
    position: absolute;
    z-index: 2;
    inset: -5px 0 auto;
    height: 3px;
    background: var(--gold);
    content: '';
  }

  .after::before {
    inset: auto 0 -5px;
  }
</style>
