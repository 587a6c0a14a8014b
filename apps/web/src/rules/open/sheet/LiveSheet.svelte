<!-- A creature's sheet, which its player and the GM fill in and roll from. -->
<script lang="ts">
  import { type Field, isPool, type OpenSheetView, type PoolField } from '@dodeca/open/public';
  import { type CreatureView, isHero } from '@dodeca/protocol';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import Tag from '@lucide/svelte/icons/tag';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Later from '../../../ui/Later.svelte';
  import Effects from '../../adventuring/sheet/Effects.svelte';
  import SheetFoot from '../../adventuring/sheet/SheetFoot.svelte';
  import Tally from '../../adventuring/sheet/Tally.svelte';
  import FieldList from '../fields/FieldList.svelte';
  import type { Filling } from '../fields/filling.ts';
  import { sendOpen } from '../open-table.ts';
  import Outfit from './Outfit.svelte';
  import RollBar from './RollBar.svelte';
  import { SheetRolls } from './sheet-rolls.svelte.ts';

  const {
    creature,
    sheet,
    fields,
  }: { creature: CreatureView; sheet: OpenSheetView; fields: Field[] } = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  // It is drawn anew for each creature.
  const id = untrack(() => creature.id);
  const rolls = new SheetRolls(top, id, () => ({ fields, values: sheet.values }));

  const runs = $derived(top.seat !== null && top.session.runs(id));
  const hasNumbers = $derived(!creature.commoner || creature.health.word !== '');
  const hasPools = $derived(
    fields.some((field) => isPool(field) && typeof sheet.values[field.id] === 'object'),
  );

  const filling: Filling = {
    owner: id,
    change: (change) => sendOpen(top, { ...change, creature: id }),
    // As a difference, so that it is not lost to a blow that lands at the same moment.
    step: (pool, by) =>
      sendOpen(top, {
        type: by < 0 ? 'damage' : 'heal',
        creatures: [id],
        pool: pool.id,
        amount: Math.abs(by),
      }),
  };

  const end = (condition: string): Promise<boolean> =>
    sendOpen(top, { type: 'end-condition', creature: id, condition });
</script>

{#snippet history(pool: PoolField, now: number)}
  {#if pool.players === 'number' || !isHero(creature)}
    <Tally creature={id} count={pool.id} {now} />
  {:else}
    <p class="quiet">No history is kept of a hero’s pool whose number players do not see.</p>
  {/if}
{/snippet}

{#if runs}
  <div>
    {#if hasPools}
      <button class="button" onclick={() => panels.rule('Damage or heal', [id])}>
        <HeartPulse size={16} /> Damage or heal
      </button>
    {/if}
    <button class="button" onclick={() => panels.rule('Condition', [id])}>
      <Tag size={16} /> Condition
    </button>
  </div>
{/if}
<Effects effects={creature.effects} end={runs ? end : null} />
{#if top.gm && creature.commoner}
  <Later load={() => import('../../adventuring/sheet/NoNumbers.svelte')} props={{ creature }} />
{/if}
{#if hasNumbers}
  <FieldList
    viewed
    {fields}
    values={sheet.values}
    filling={runs ? filling : undefined}
    roll={runs ? (name, formula) => rolls.roll(name, formula) : undefined}
    history={top.session.past ? undefined : history}
  />
{/if}
{#if runs}<Outfit {creature} {sheet} />{/if}
<SheetFoot {creature} title="Private notes" />
{#if runs && hasNumbers}<RollBar {rolls} />{/if}

<style>
  div {
    display: flex;
    gap: 6px;
  }

  button {
    flex: auto;
    gap: 6px;
    padding-inline: var(--space-2);
  }
</style>
