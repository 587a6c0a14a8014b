<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { type Answer, compareNames } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import { matching } from '../../ui/ranking.ts';
  import Rule from '../../ui/Rule.svelte';
  import NewScene from './NewScene.svelte';
  import SceneSettings from './SceneSettings.svelte';
  import SceneTile from './SceneTile.svelte';

  const top = useTabletop();

  let query = $state('');
  let renaming = $state<string | null>(null);

  const { scene } = $derived(top.table);
  const all = $derived(
    Object.entries(top.gm?.scenes ?? {})
      .map(([id, card]) => ({ id, card, label: card.name, detail: card.folder ?? '' }))
      .sort((a, b) => compareNames(a.label, b.label)),
  );
  const folders = $derived(
    [...new Set(all.map(({ detail }) => detail))].filter(Boolean).sort(compareNames),
  );
  const inFolder = (folder: string): typeof all => all.filter(({ detail }) => detail === folder);

  const rename = (from: string, folder: string): Promise<Answer> =>
    top.send({
      type: 'file-scenes',
      folders: inFolder(from).map(({ id }) => ({ scene: id, folder })),
    });
</script>

{#snippet tiles(scenes: typeof all)}
  <ul>
    {#each scenes as { id, card } (id)}<SceneTile {id} {card} {folders} />{/each}
  </ul>
{/snippet}

<div class="scenes">
  <Rule title="New scene" />
  <NewScene />
  <Rule
    title="Scenes"
    note="Players see only {top.table.group ? 'their group’s' : 'the party’s'}"
  />
  {#if all.length > 2 || query}
    <input
      class="field"
      type="search"
      aria-label="Find a scene"
      placeholder="Find a scene"
      bind:value={query}
    />
  {/if}
  {#if query.trim()}
    {const found = $derived(matching(all, query))}
    {@render tiles(found)}
    {#if found.length === 0}<p class="quiet" role="status">
        No scene or folder has that name.
      </p>{/if}
  {:else}
    {#each folders as folder (folder)}
      {const scenes = $derived(inFolder(folder))}
      {const holdsOpen = $derived(scenes.some(({ id }) => id === scene?.id))}
      <section aria-label={folder}>
        <details {@attach (details: HTMLDetailsElement) => void (details.open ||= holdsOpen)}>
          <summary>
            <Folder size={16} /> <b class="clipped">{folder}</b>
            <small class="quiet">{scenes.length}</small>
          </summary>
          {#if renaming === folder}
            <InPlace
              name="scene-folder-name:{folder}"
              label="Folder’s name"
              value={folder}
              save={(to: string) => rename(folder, to)}
              close={() => (renaming = null)}
            />
          {/if}
          {@render tiles(scenes)}
          <button class="button bare" onclick={() => (renaming = folder)}>
            <Pencil size={16} /> Rename the folder
          </button>
        </details>
      </section>
    {/each}
    {@render tiles(inFolder(''))}
  {/if}
  {#if scene}
    <Rule title="This scene" />
    <SceneSettings {scene} />
  {/if}
</div>

<style>
  .scenes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-4);
  }
  :global([role='dialog']) .scenes {
    padding: var(--space-6) 0 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 44px;
    cursor: pointer;
  }
  summary::after {
    margin-left: auto;
    content: '▸' / '';
  }
  [open] > summary::after {
    rotate: 90deg;
  }
</style>
