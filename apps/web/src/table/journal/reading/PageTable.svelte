<script lang="ts">
  import { entryFor, markOfTable, rollTableOf } from '@dodeca/journal';
  import type { Token, Tokens } from 'marked';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import RollBar from '../../roll-tables/RollBar.svelte';
  import type { LinkSite } from '../addresses.ts';

  interface Props {
    site: LinkSite;
    /** As `blocksIn` counts. */
    index: number;
    token: Tokens.Table;
    /** Draws what a cell holds. */
    inline: Snippet<[tokens: Token[]]>;
  }

  const { site, index, token, inline }: Props = $props();
  const { session } = useTabletop();

  const table = $derived(rollTableOf(token));
  const mark = $derived(site.unsaved ? '' : markOfTable(site.page, index));
  const latest = $derived(
    session.seen.feed.entries.findLast(({ cameUp }) => cameUp?.table === mark),
  );
  const drawn = $derived(table && latest?.cameUp && entryFor(table, latest.cameUp.total));

  const isDrawn = (row: number, column: number): boolean =>
    row === drawn?.row && column >= drawn.column && column <= drawn.column + drawn.cells.length;
</script>

<div>
  {#if table}<RollBar {site} {index} {table} {latest} />{/if}
  <table>
    <thead>
      <tr>
        {#each token.header as { tokens, align }, column (column)}
          <th style:text-align={align}>{@render inline(tokens)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each token.rows as row, place (place)}
        <tr aria-current={place === drawn?.row || undefined}>
          {#each row as { tokens, align }, column (column)}
            <td
              class={{ drawn: isDrawn(place, column), range: table && column === 0 }}
              style:text-align={align}
            >
              {@render inline(tokens)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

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

  .range {
    white-space: nowrap;
  }

  .drawn {
    background: color-mix(in srgb, var(--gold) 35%, transparent);
  }

  .drawn:not(.drawn + .drawn) {
    box-shadow: inset 4px 0 currentColor;
    font-weight: 700;
  }
</style>
