<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Roster from '../../creatures/Roster.svelte';
  import TemplateRow from '../../creatures/TemplateRow.svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';

  const top = useTabletop();

  let typed = $state<number | null>(1);
  let hidden = $state(false);

  const within = (count: number): number =>
    Math.min(Math.max(Math.round(count), 1), LIMITS.placedAtOnce);
  const count = $derived(within(typed ?? 1));
</script>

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
  {#each top.gm?.bestiary ?? [] as template (template.id)}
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
