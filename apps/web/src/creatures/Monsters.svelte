<script lang="ts">
  import { type GmDesk, LIMITS } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import CreatureRow from './CreatureRow.svelte';
  import Roster from './Roster.svelte';
  import TemplateRow from './TemplateRow.svelte';

  const { gm }: { gm: GmDesk } = $props();
  const top = useTabletop();

  let typed = $state<number | null>(1);
  let hidden = $state(false);

  const within = (count: number): number =>
    Math.min(Math.max(Math.round(count), 1), LIMITS.placedAtOnce);
  const count = $derived(within(typed ?? 1));
  const fallen = $derived(top.foes.filter(({ footing }) => footing !== 'standing'));
</script>

<Roster title="In play">
  {#snippet tools()}
    {#if fallen.length > 0}
      <button
        class="button bare"
        onclick={() => top.send({ type: 'remove', creatures: fallen.map(({ id }) => id) })}
      >
        Clear the fallen
      </button>
    {/if}
    {#if top.foes.length > 1}
      <button class="button bare" onclick={() => (top.selection = top.foes.map(({ id }) => id))}>
        Select all
      </button>
    {/if}
  {/snippet}
  {#each top.foes as creature (creature.id)}
    <CreatureRow {creature} />
  {:else}
    <li class="quiet">No monsters yet. Set how many, then place them from the bestiary.</li>
  {/each}
</Roster>

<Roster title="Bestiary">
  {#snippet tools()}
    <label class="quiet"><input type="checkbox" bind:checked={hidden} /> Hidden</label>
    <button
      class="button bare square"
      aria-label="Fewer"
      onclick={() => (typed = within(count - 1))}
    >
      <Minus size={16} />
    </button>
    <input
      class="field"
      type="number"
      aria-label="How many"
      min="1"
      max={LIMITS.placedAtOnce}
      bind:value={typed}
    />
    <button
      class="button bare square"
      aria-label="More"
      onclick={() => (typed = within(count + 1))}
    >
      <Plus size={16} />
    </button>
  {/snippet}
  {#each gm.bestiary as template (template.id)}
    <TemplateRow
      {template}
      verb={count > 1 ? `Place ${count}` : 'Place'}
      take={() => top.send({ type: 'place', monster: template.id, count, hidden })}
    />
  {/each}
</Roster>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--control);
    font-weight: 600;
    accent-color: var(--gold);
  }

  .field {
    width: 44px;
    padding: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  .field::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
