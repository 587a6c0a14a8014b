<!-- The game's own words, with whatever looks like an abbreviation marked for `Meanings`. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { abbreviations } from './glossary.svelte.ts';

  const { text }: { text: string } = $props();
  const top = useTabletop();

  /** Outside quotation marks, which hold what somebody typed. */
  const SHORT = /\b([A-Z]{2}|gp|Str|Dex|Spi|\d*d\d+)\b(?![^“]*”)/;

  const pieces = $derived(text.split(SHORT));
  const isInName = (piece: string): boolean =>
    Object.values(top.table.creatures).some(
      ({ name }) => name.includes(piece) && text.includes(name),
    );

  $effect(() => {
    if (pieces.length > 1) abbreviations.onScreen = true;
  });
</script>

{#each pieces as piece, index (index)}{#if index % 2 && !isInName(piece)}<abbr>
      {piece}
    </abbr>{:else}{piece}{/if}{/each}
