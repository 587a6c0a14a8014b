<script lang="ts">
  import { exportOf, type Monster, type World } from '@dodeca/open/public';
  import { searchable } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import type { Exportable } from '../../adventuring/monsters/export.ts';
  import type { Listed } from '../../adventuring/monsters/listing.ts';
  import MonsterList from '../../adventuring/monsters/MonsterList.svelte';
  import Editor from './Editor.svelte';
  import { allMonsters, layoutFor, wordsFor } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { worldOf } from '../open-table.ts';

  const top = useTabletop();

  let search = $state('');

  const world = $derived(worldOf(top));
  const all = $derived(world ? allMonsters(world) : []);
  const words = $derived(
    world ? all.map(({ monster }) => wordsFor(monster, layoutFor(monster, world))) : [],
  );
  const found = $derived.by(() => {
    const sought = searchable(search).split(/\s+/).filter(Boolean);
    return all.filter((_, index) => sought.every((word) => words[index]?.includes(word)));
  });

  /** A file has one set of columns, so each sheet's monsters get their own. */
  function exportsAt(world: World): Exportable[] {
    const own = found.flatMap(({ own, monster }) => (own ? monster : []));
    const layouts = new Set(
      (own[0] ? own : all.slice(-1).map(({ monster }) => monster)).map((each) =>
        layoutFor(each, world),
      ),
    );
    return [...layouts].map((layout) => {
      const monsters = own.filter((each) => layoutFor(each, world) === layout);
      return {
        which: layouts.size > 1 ? `Those on ${layout.name}` : 'All that are listed',
        count: monsters.length,
        textIn: (format) => exportOf(monsters, layout, format),
      };
    });
  }

  const Import = (): Promise<typeof import('./Import.svelte')> => import('./Import.svelte');
</script>

{#if world}
  <MonsterList {found} exports={exportsAt(world)} {Import} clearFilters={() => (search = '')}>
    {#snippet filters()}
      <input
        class="field"
        type="search"
        aria-label="Search the bestiary"
        placeholder="Search"
        bind:value={search}
      />
    {/snippet}
    {#snippet card({ id, monster }: Listed<Monster>, place: Snippet, edit: Snippet)}
      <MonsterCard {id} {monster} layout={layoutFor(monster, world)} more={edit}>
        {@render place()}
      </MonsterCard>
    {/snippet}
    {#snippet editor(subject: string, close: () => void)}
      <Editor {world} {subject} from={all.find(({ id }) => id === subject)} {close} />
    {/snippet}
  </MonsterList>
{/if}

<style>
  input {
    width: 100%;
    margin-top: 6px;
  }
</style>
