<script lang="ts">
  import type { Row } from '@dodeca/adventuring/public';
  import Art from '../../../ui/Art.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import Marked from './Marked.svelte';

  const { columns, rows, terms }: { columns: string[]; rows: Row[]; terms: RegExp[] } = $props();
</script>

<table class={{ wide: columns.length > 3 }}>
  <thead>
    <tr>
      {#each columns as text (text)}<th scope="col"><Marked {text} {terms} /></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { art, mark, cells: [name = '', ...cells] } (name)}
      <tr>
        <th scope="row">
          <div>
            {#if art}<Art {art} size={22} />{/if}
            <span><Marked text={name} {terms} /></span>
            {#if mark}<PhaseChip text={mark} />{/if}
          </div>
        </th>
        {#each cells as text, index (index)}
          <td class={{ blank: !text }} data-column={columns[index + 1]}>
            <Marked {text} {terms} />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-md);
    line-height: var(--leading);
  }

  th,
  td {
    padding: 6px var(--space-3) 6px 0;
    text-align: left;
  }

  thead th {
    color: var(--ink-2);
    font-size: var(--text-xs);
  }

  tbody tr {
    border-top: 1px solid var(--paper-line);
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  /* On a phone, a row of many columns becomes a name with its facts under it. */
  @media (max-width: 599px) {
    .wide thead,
    .wide .blank {
      display: none;
    }

    .wide tr {
      display: flex;
      flex-wrap: wrap;
      padding: var(--space-2) 0;
    }

    .wide th {
      width: 100%;
      padding: 0 0 var(--space-1);
    }

    .wide td {
      padding-block: 0;
    }

    .wide td::before {
      color: var(--ink-2);
      font-size: var(--text-xs);
      content: attr(data-column) ' ';
    }
  }
</style>
