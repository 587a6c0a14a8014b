<script lang="ts">
  import {
    CLASS_IDS,
    CLASSES,
    POOL_IDS,
    TOP_LEVEL,
    type ClassTables,
    type Fault,
  } from '@dodeca/x-dice/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Art from '../../../ui/Art.svelte';
  import Cell from './Cell.svelte';

  let { classes = $bindable(), faults }: { classes: ClassTables; faults: Fault[] } = $props();
</script>

<div>
  {#each CLASS_IDS as id (id)}
    {const { name, art } = $derived(CLASSES[id])}
    <table>
      <caption class="display"><Art {art} size={20} /> {name}</caption>
      <thead>
        <tr>
          <th scope="col"><abbr title="Level">Lv</abbr></th>
          {#each POOL_IDS as pool (pool)}<th scope="col">
              <Explained text={pool.toUpperCase()} />
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each { length: TOP_LEVEL }, index (index)}
          <tr>
            <th scope="row">{index + 1}</th>
            {#each POOL_IDS as pool (pool)}
              <td>
                <Cell
                  label="{name}, level {index + 1}, {pool.toUpperCase()}"
                  invalid={faults.some(({ path }) => path === `${id}.${pool}.${index}`)}
                  bind:value={classes[id][pool][index]}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: var(--space-4);
  }

  caption {
    font-size: var(--text-base);
  }

  caption :global(span) {
    display: inline-block;
    vertical-align: bottom;
  }

  th {
    color: var(--text-2);
    font-size: var(--text-xs);
  }
</style>
