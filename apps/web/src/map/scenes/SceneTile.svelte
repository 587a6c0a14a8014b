<script lang="ts">
  import type { Command, SceneCard } from '@dodeca/protocol';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import { bringing } from './bring.ts';
  import SceneThumb from './SceneThumb.svelte';

  const { id, card, folders }: { id: string; card: SceneCard; folders: string[] } = $props();
  const top = useTabletop();

  let naming = $state(false);

  const whoIsIn = $derived.by(() => {
    if (top.groups.length === 0) return id === top.gm?.partyScene ? 'Party' : '';
    return top.groups.flatMap(({ scene, name }) => (scene === id ? name : [])).join(' · ');
  });

  const item = (label: string, command: Command): MenuItem => ({
    label,
    choose: () => void top.send(command),
  });

  const filing = (folder: string): Command => ({
    type: 'file-scenes',
    folders: [{ scene: id, folder }],
  });

  const comers = $derived([
    ...top.groups
      .filter(({ scene }) => scene !== id)
      .map((group) => item(group.name, bringing(top, { scene: id }, group))),
    { ...item('Everyone', { type: 'bring-party', scene: id }), detail: 'The groups rejoin there' },
  ]);

  const chores = $derived([
    item('Make a copy', { type: 'copy-scene', scene: id }),
    { label: 'Move to a new folder', choose: () => (naming = true) },
    ...folders
      .filter((folder) => folder !== card.folder)
      .map((folder) => item(`Move to ${folder}`, filing(folder))),
    ...(card.folder ? [item('Take out of its folder', filing(''))] : []),
  ]);
</script>

<li>
  <button
    class="choice"
    aria-pressed={id === top.table.scene?.id}
    onclick={() => top.send({ type: 'open-scene', scene: id })}
  >
    <SceneThumb {card} />
    <b>{card.name}</b>
    {#if whoIsIn}<small class="clipped">{whoIsIn}</small>{/if}
  </button>
  <span>
    <Menu label="Copy or file {card.name}" class="button bare square" items={chores}>
      {#snippet trigger()}<Ellipsis size={16} />{/snippet}
    </Menu>
  </span>
  {#if naming}
    <InPlace
      name="scene-folder:{id}"
      label="New folder"
      placeholder="Its name"
      value=""
      required
      save={(folder: string) => top.send(filing(folder))}
      close={() => (naming = false)}
    />
  {/if}
  {#if top.groups.length > 0}
    <Menu label="Bring to {card.name}" class="button bare" items={comers}>
      {#snippet trigger()}Bring here…{/snippet}
    </Menu>
  {/if}
</li>

<style>
  li {
    position: relative;
    align-content: start;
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
    padding: 10px 32px 6px 4px;
    overflow-wrap: anywhere;
    white-space: normal;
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
    font-weight: 700;
  }
  span {
    position: absolute;
    top: 103px;
    right: 0;
  }
</style>
