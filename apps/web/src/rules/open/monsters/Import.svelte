<script lang="ts">
  import type { Unread } from '@dodeca/adventuring/public';
  import { openFile } from '@dodeca/monster-files';
  import {
    type Grid,
    gridOf,
    headingTest,
    importOf,
    layoutIdOf,
    layoutOf,
    matchColumns,
    type Monster,
    type OpenCommand,
    type Target,
  } from '@dodeca/open/public';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import ImportForm from '../../adventuring/monsters/ImportForm.svelte';
  import { worldOf } from '../open-table.ts';
  import Columns from './Columns.svelte';
  import { ownMonsters } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';
  import SheetChoice from './SheetChoice.svelte';

  const { dropped, close }: { dropped: File | null; close: () => void } = $props();
  const top = useTabletop();

  let grid = $state.raw<Grid | Unread | null>(null);
  let chosen = $state<string>();
  /** The GM's own matches, by heading, so that they outlast choosing a mended file. */
  let picked = $state.raw<Record<string, Target>>({});

  const world = $derived(worldOf(top));
  const wearer = $derived({ role: 'monsters', layout: chosen } as const);
  const layout = $derived(world && layoutOf(wearer, world));
  const headings = $derived.by(() => {
    const titles = grid?.ok ? grid.columns.map((path) => JSON.stringify(path)) : [];
    return titles.map((title, column) => `${title} ${column - titles.indexOf(title)}`);
  });
  const matched = $derived(grid?.ok && layout ? matchColumns(grid, layout) : []);
  const targets = $derived(
    matched.map((target, column) => {
      const own = picked[headings[column] ?? ''];
      const isGone = own?.startsWith('field:') && !layout?.fields[own.slice('field:'.length)];
      return own && !isGone ? own : target;
    }),
  );
  const reading = $derived(grid?.ok ? layout && importOf(grid, targets, layout) : grid);

  async function read(bytes: Uint8Array): Promise<void> {
    if (layout) grid = await openFile(bytes, (file) => gridOf(file, headingTest(layout)));
  }

  function pick(column: number, target: Target): void {
    picked = { ...picked, [headings[column] ?? '']: target };
  }
</script>

{#if world && layout}
  {#snippet choices()}
    <SheetChoice {world} bind:layout={chosen} />
    {#if grid?.ok}<Columns {grid} {layout} {targets} {pick} />{/if}
  {/snippet}
  <ImportForm
    {dropped}
    {close}
    {read}
    {reading}
    hint="One row for each monster, under a row of headings. Each column goes to the field of its name, and you can change that before anything is imported."
    present={ownMonsters(world)}
    choices={grid?.ok ? choices : undefined}
    commandFor={(monsters: Monster[]): OpenCommand => ({
      type: 'import-onto-sheet',
      layout: layoutIdOf(wearer, world),
      fields: reading?.ok ? reading.fields : [],
      monsters,
    })}
  >
    {#snippet card(monster: Monster, fate: Snippet)}
      <MonsterCard whole {monster} layout={reading?.ok ? reading.layout : layout}>
        {@render fate()}
      </MonsterCard>
    {/snippet}
  </ImportForm>
{/if}
