<script lang="ts">
  import type { Token, Tokens } from 'marked';
  import type { Snippet } from 'svelte';

  interface Props {
    /** The id of the page that it is in. */
    page: string;
    /** Its place among the tables of the text that this seat was sent, secret passages included. */
    index: number;
    token: Tokens.Table;
    /** Draws what a cell holds. */
    inline: Snippet<[tokens: Token[]]>;
  }

  const { page, index, token, inline }: Props = $props();
</script>

<table data-table="{page} {index}">
  <thead>
    <tr>
      {#each token.header as { tokens, align }, column (column)}
        <th style:text-align={align}>{@render inline(tokens)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each token.rows as row, place (place)}
      <tr>
        {#each row as { tokens, align }, column (column)}
          <td style:text-align={align}>{@render inline(tokens)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    display: block;
    overflow-x: auto;
    border-collapse: collapse;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--paper-line);
    text-align: left;
  }
</style>
