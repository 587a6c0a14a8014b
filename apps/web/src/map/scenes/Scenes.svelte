<script lang="ts">
  import type { Command } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import Rule from '../../ui/Rule.svelte';
  import { bringing } from './bring.ts';
  import NewScene from './NewScene.svelte';
  import SceneSettings from './SceneSettings.svelte';
  import SceneThumb from './SceneThumb.svelte';

  const top = useTabletop();

  const { scene } = $derived(top.table);
  const cards = $derived(
    Object.entries(top.gm?.scenes ?? {}).sort(([, a], [, b]) =>
      a.name.localeCompare(b.name, 'en', { numeric: true }),
    ),
  );

  function whoIsIn(scene: string): string {
    if (top.groups.length === 0) return scene === top.gm?.partyScene ? 'Party' : '';
    return top.groups.flatMap((group) => (group.scene === scene ? group.name : [])).join(' · ');
  }

  function comers(scene: string): MenuItem[] {
    const item = (label: string, command: Command): MenuItem => ({
      label,
      choose: () => void top.send(command),
    });
    return [
      ...top.groups
        .filter((group) => group.scene !== scene)
        .map((group) => item(group.name, bringing(top, { scene }, group))),
      { ...item('Everyone', { type: 'bring-party', scene }), detail: 'The groups rejoin there' },
    ];
  }
</script>

<div class="scenes">
  <Rule title="New scene" />
  <NewScene />
  <Rule
    title="Scenes"
    note="Players see only {top.table.group ? 'their group’s' : 'the party’s'}"
  />
  <ul>
    {#each cards as [id, card] (id)}
      <li>
        <button
          class="choice"
          aria-pressed={id === scene?.id}
          onclick={() => top.send({ type: 'open-scene', scene: id })}
        >
          <SceneThumb {card} />
          <b class="clipped">{card.name}</b>
          {#if whoIsIn(id)}<small class="clipped">{whoIsIn(id)}</small>{/if}
        </button>
        {#if top.groups.length > 0}
          <Menu label="Bring to {card.name}" class="button bare" items={comers(id)}>
            {#snippet trigger()}Bring here…{/snippet}
          </Menu>
        {/if}
      </li>
    {/each}
  </ul>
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
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  button {
    position: relative;
    width: 100%;
    padding: 5px;
  }
  b {
    display: block;
    padding: 6px 4px 2px;
  }
  small {
    position: absolute;
    top: 10px;
    left: 10px;
    max-width: calc(100% - 20px);
    padding: 1px 8px;
    border-radius: var(--radius-pill);
    background: var(--ally);
    color: var(--night);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
