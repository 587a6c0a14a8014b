<!-- The pages that have the words: those with them in their titles first. -->
<script lang="ts">
  import type { JournalHit } from '@dodeca/protocol';
  import PageRow from './PageRow.svelte';
  import { usePageSearch } from './searching.svelte.ts';

  const { query }: { query: string } = $props();
  const search = usePageSearch(() => query);

  const MOST_TITLES = 40;

  const titled = $derived(search.titled.slice(0, MOST_TITLES));
  const others = $derived(search.hits.filter(({ page }) => !titled.some(([id]) => id === page)));

  /** Every other piece is marked. */
  function piecesOf({ excerpt, marks }: JournalHit): string[] {
    const cuts = [0, ...marks.flat()];
    return cuts.map((from, index) => excerpt.slice(from, cuts[index + 1]));
  }
</script>

<ul aria-label="Found pages">
  {#each titled as entry (entry[0])}<li><PageRow {entry} placed /></li>{/each}
  {#each others as hit (hit.page)}
    <li>
      <PageRow entry={hit.entry} placed>
        <small class="quiet">
          {#each piecesOf(hit) as piece, place (place)}{#if place % 2}<mark>
                {piece}
              </mark>{:else}{piece}{/if}{/each}
        </small>
      </PageRow>
    </li>
  {/each}
</ul>
<p class="quiet" role="status">
  {#if search.texts === 'asked'}Still looking…
  {:else if search.texts === 'unknown'}Only the titles could be searched.
  {:else if search.more || search.titled.length > MOST_TITLES}There are more. Type on to narrow them
    down.
  {:else if titled.length + others.length === 0}No page has all of those words.{/if}
</p>

<style>
  small {
    overflow-wrap: anywhere;
  }

  mark {
    background: var(--gold-wash);
    color: var(--gold);
    font-weight: 700;
  }

  p {
    padding: 6px;
  }
</style>
