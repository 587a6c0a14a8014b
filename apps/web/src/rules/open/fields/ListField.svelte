<script lang="ts">
  import { type Field, type Layout, OPEN_LIMITS, type Row } from '@dodeca/open/public';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { draftsNamed } from '../../../ui/draft-store.ts';
  import { useDraftOwner } from '../../../ui/drafts.svelte.ts';
  import Rule from '../../../ui/Rule.svelte';
  import { draftOf, type Filling, type Roll } from './filling.ts';
  import RollButton from './RollButton.svelte';
  import RowForm from './RowForm.svelte';

  interface Props {
    field: Field;
    rows: Row[];
    layout: Pick<Layout, 'fields'>;
    plain: (formula: string) => string;
    filling: Filling | undefined;
    roll: Roll | undefined;
  }

  const { field, rows, layout, plain, filling, roll }: Props = $props();
  const seat = useDraftOwner()();

  const NEW = 'new';

  /** The id of the row that is being typed in. One that was left half typed opens again. */
  let open = $state(
    untrack(() => {
      const names = filling ? draftsNamed(seat, 'field').map(({ name }) => name) : [];
      return [...rows.map(({ id }) => id), NEW].find(
        (id) => filling && names.includes(draftOf(filling, field, id)),
      );
    }),
  );
  /** The last that was seen of that row, so that its form outlasts a removal by someone else. */
  let edited = $state.raw<Row | undefined>(untrack(() => rows.find(({ id }) => id === open)));

  const listed = $derived(
    edited && edited.id === open && !rows.some(({ id }) => id === open) ? [...rows, edited] : rows,
  );

  const close = (): void => void (open = undefined);
</script>

<section aria-label={field.name}>
  <Rule title={field.name} />
  <ul>
    {#each listed as row (row.id)}
      <li>
        {#if filling && open === row.id}
          <RowForm
            name={draftOf(filling, field, row.id)}
            {field}
            {row}
            {layout}
            {filling}
            {close}
          />
        {:else}
          {#if filling}
            <button
              type="button"
              class="text"
              aria-label="Change {row.text}"
              onclick={() => ([open, edited] = [row.id, row])}
            >
              {row.text}
            </button>
          {:else}
            <span class="text">{row.text}</span>
          {/if}
          {#if row.roll}
            <RollButton
              nameless
              name={row.text}
              formula={row.roll}
              plain={plain(row.roll)}
              {roll}
            />
          {/if}
        {/if}
      </li>
    {:else}
      {#if !filling}<li class="quiet">—</li>{/if}
    {/each}
  </ul>
  {#if filling && open === NEW}
    <RowForm name={draftOf(filling, field, NEW)} {field} {layout} {filling} {close} />
  {:else if filling && rows.length < OPEN_LIMITS.rows}
    <button
      type="button"
      class="button bare"
      aria-label="Add to {field.name}"
      onclick={() => (open = NEW)}
    >
      <Plus size={16} /> Add
    </button>
  {/if}
</section>

<style>
  section {
    margin-top: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: left;
  }

  button.text {
    min-height: var(--touch);
    margin-left: -6px;
    padding-left: 6px;
    border-radius: var(--radius-md);
  }

  button.text:hover {
    background: color-mix(in srgb, var(--ink) 6%, transparent);
  }

  .bare {
    margin-left: -6px;
    padding-left: 6px;
  }
</style>
