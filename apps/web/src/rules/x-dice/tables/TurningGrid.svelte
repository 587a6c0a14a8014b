<script lang="ts">
  import { MOST_TURNING_ROWS, type Fault, type TurningRow } from '@dodeca/x-dice/public';
  import Cell from './Cell.svelte';

  const COLUMNS = [
    ['turn', 'Turned on'],
    ['destroy', 'Destroyed on'],
  ] as const;

  let { rows = $bindable(), faults }: { rows: TurningRow[]; faults: Fault[] } = $props();
</script>

<p class="quiet">
  The least total of a Cleric’s MD. An empty cell is never, and so are the undead past the last row.
</p>
<table>
  <thead>
    <tr>
      <th scope="col">Undead</th>
      {#each COLUMNS as [id, name] (id)}<th scope="col">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr>
        <th scope="row">{index + 1} HD</th>
        {#each COLUMNS as [id, name] (id)}
          <td>
            <Cell
              label="Undead of {index + 1} HD, {name}"
              placeholder="Never"
              invalid={faults.some(({ path }) => path === `${index}.${id}`)}
              bind:value={row[id]}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<div>
  <button
    class="button outline"
    disabled={rows.length >= MOST_TURNING_ROWS}
    onclick={() => (rows = [...rows, { turn: null, destroy: null }])}
  >
    Add a row
  </button>
  <button
    class="button bare"
    disabled={rows.length <= 1}
    onclick={() => (rows = rows.slice(0, -1))}
  >
    Drop the last
  </button>
</div>

<style>
  table {
    width: 100%;
    max-width: 420px;
  }

  th {
    padding-right: var(--space-2);
    color: var(--text-2);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  div {
    margin-bottom: var(--space-2);
  }
</style>
