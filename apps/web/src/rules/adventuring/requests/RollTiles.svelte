<!-- Things to roll from a sheet, each at a tap. -->
<script lang="ts">
  interface RollTile {
    name: string;
    figure: string;
    /** The figure is a penalty. */
    less?: boolean;
    odds?: string | null;
    /** Where the figure comes from. */
    why?: string;
    /** Null for those who only read the sheet. */
    roll: (() => void) | null;
  }

  const { tiles, explained = false }: { tiles: RollTile[]; explained?: boolean } = $props();
</script>

{#snippet contents({ name, figure, less, odds, why }: RollTile)}
  <span>
    {name}
    {#if explained}<small class="quiet">{why}</small>{/if}
  </span>
  <span class="figures"><b class={{ less }}>{figure}</b> <small>{odds}</small></span>
{/snippet}

<ul class={{ explained }}>
  {#each tiles as tile (tile.name)}
    <li>
      {#if tile.roll}
        <button class="tile" onclick={tile.roll}>
          <span class="unseen">Roll</span>
          {@render contents(tile)}
        </button>
      {:else}
        <div class="tile">{@render contents(tile)}</div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin-top: var(--space-3);
  }

  .explained {
    grid-template-columns: 1fr;
  }

  .tile {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    width: 100%;
    height: 100%;
    min-height: var(--touch);
    padding: var(--space-1) 10px;
    border-radius: var(--radius-md);
    background: var(--paper-2);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  button:hover {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }

  .figures {
    flex: none;
    text-align: right;
  }

  .figures small {
    color: var(--ink-good);
    font-weight: 700;
  }

  .less {
    color: var(--ink-warn);
  }
</style>
