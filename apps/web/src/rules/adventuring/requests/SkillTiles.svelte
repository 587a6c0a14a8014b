<!-- A sheet's skills, each rolled at a tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Rule from '../../../ui/Rule.svelte';
  import Disclosure from '../sheet/Disclosure.svelte';

  interface SkillTile {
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

  /** `children` is the game's own, beside the button that explains the figures. */
  const { tiles, children }: { tiles: SkillTile[]; children?: Snippet } = $props();

  let explained = $state(false);
</script>

{#snippet contents({ name, figure, less, odds, why }: SkillTile)}
  <span>
    {name}
    {#if explained}<small class="quiet">{why}</small>{/if}
  </span>
  <span class="figures"><b class={{ less }}>{figure}</b> <small>{odds}</small></span>
{/snippet}

<section>
  <Rule title="Skills" note={tiles[0]?.roll ? 'Tap one to roll' : ''} />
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
  <div class="more">{@render children?.()}<Disclosure label="Explain" bind:open={explained} /></div>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 48%), 1fr));
    gap: 6px;
    margin-top: var(--space-3);
  }

  .explained {
    grid-template-columns: 1fr;
  }

  .more {
    display: flex;
    justify-content: space-between;
    margin-bottom: calc(-1 * var(--space-3));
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
