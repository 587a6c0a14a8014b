<script lang="ts" generics="Monster extends Authored">
  import {
    type Authored,
    monstersCsv,
    monstersJson,
    type MonstersView,
  } from '@dodeca/adventuring/public';
  import { untrack, type Snippet } from 'svelte';
  import { provideCodex, type Codex } from './codex.ts';
  import type { Faults } from './draft.ts';
  import Editor from './Editor.svelte';
  import type { Exportable } from './export.ts';
  import Filters from './Filters.svelte';
  import { listOfMonsters, matching, NO_FILTER, type Listed } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';
  import MonsterList from './MonsterList.svelte';

  interface Props {
    codex: Codex<Monster>;
    view: MonstersView<Monster> | null;
    /** The editor's fields that are the game's own. */
    fields: Snippet<[draft: Monster, faults: Faults]>;
  }

  const { codex, view, fields }: Props = $props();
  provideCodex(untrack(() => codex));

  let filter = $state({ ...NO_FILTER });

  const all = $derived(listOfMonsters(codex, view));
  const found = $derived(matching(codex, all, filter));

  function exportable(which: string, listed: Listed<Monster>[]): Exportable {
    const monsters = listed.map(({ monster }) => monster);
    return {
      which,
      count: monsters.length,
      textIn: (format) =>
        format === 'csv' ? monstersCsv(codex.format, monsters) : monstersJson(monsters),
    };
  }
  const exports = $derived([
    exportable(
      'Your own',
      all.filter(({ own }) => own),
    ),
    exportable('All that are listed', found),
  ]);

  const Import = (): Promise<typeof import('./Import.svelte')> => import('./Import.svelte');
</script>

<MonsterList {found} {exports} {Import} clearFilters={() => (filter = { ...NO_FILTER })}>
  {#snippet filters()}<Filters bind:filter monsters={all.map(({ monster }) => monster)} />{/snippet}
  {#snippet card({ id, monster }: Listed<Monster>, place: Snippet, edit: Snippet)}
    <MonsterCard {id} {monster} more={edit}>{@render place()}</MonsterCard>
  {/snippet}
  {#snippet editor(subject: string, close: () => void)}
    <Editor {codex} {subject} from={all.find(({ id }) => id === subject)} {fields} {close} />
  {/snippet}
</MonsterList>
