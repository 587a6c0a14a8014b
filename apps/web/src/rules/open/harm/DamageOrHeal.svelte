<script lang="ts">
  import { isPool } from '@dodeca/open/public';
  import { type CreatureView, tallyOf } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import AmountForm from '../../adventuring/overrides/AmountForm.svelte';
  import { typedAmount } from '../../adventuring/overrides/override.ts';
  import { sendOpen, sheetOf } from '../open-table.ts';
  import { fieldsOfCreature } from '../rolls/formulas.ts';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();

  /** A pool's id. Empty for the one that takes damage on each sheet. */
  let chosen = $state('');

  const ids = $derived(creatures.map(({ id }) => id));
  const names = $derived(creatures.map(({ name }) => name));
  const haveLife = $derived(creatures.every(({ health }) => health.points));
  /** Two layouts may use one id for different pools, so only those of one layout can choose. */
  const pools = $derived.by(() => {
    const [first] = creatures;
    const sheet = first && sheetOf(first);
    if (!sheet || creatures.some((each) => sheetOf(each)?.layout !== sheet.layout)) return [];
    return fieldsOfCreature(top, first).filter(
      (field) => isPool(field) && typeof sheet.values[field.id] === 'object',
    );
  });
  const pool = $derived(chosen || (haveLife ? undefined : pools[0]?.id));

  const deal = (type: 'hurt' | 'heal', typed: string): Promise<boolean> =>
    sendOpen(top, {
      type: type === 'hurt' ? 'damage' : 'heal',
      creatures: ids,
      amount: typedAmount(typed),
      pool,
    });
</script>

<Page title="Damage or heal">
  <p><b>{names.length > 1 ? tallyOf(names) : names[0]}</b></p>
  {#if pools.length > (haveLife ? 1 : 0)}
    <select class="field" aria-label="Pool" bind:value={() => pool ?? '', (id) => (chosen = id)}>
      {#if haveLife}<option value="">The pool that takes damage</option>{/if}
      {#each pools as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <AmountForm
    creatures={ids}
    {deal}
    done={close}
    placeholder="7 or 2d6+1"
    data-autofocus
    {@attach (field: HTMLElement) => field.focus()}
  />
  <p class="quiet">
    {names.length > 1 ? 'Each gets the same amount, and dice are rolled once.' : ''} Enter deals it as
    damage.
  </p>
</Page>
