<script lang="ts">
  import { DOOR_KINDS, PROP_KINDS, TORCHLIGHT, type DoorKind, type PropKind } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import Armchair from '@lucide/svelte/icons/armchair';
  import Steps from '@lucide/svelte/icons/chart-no-axes-column-decreasing';
  import Circle from '@lucide/svelte/icons/circle';
  import Bend from '@lucide/svelte/icons/corner-down-right';
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Flame from '@lucide/svelte/icons/flame';
  import Slash from '@lucide/svelte/icons/slash';
  import Spline from '@lucide/svelte/icons/spline';
  import Square from '@lucide/svelte/icons/square';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Waves from '@lucide/svelte/icons/waves';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../table/frame/panels.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import ToolButton from '../board/ToolButton.svelte';
  import { DOOR_NAMES } from '../drawing/door-names.ts';
  import type { MapTool } from '../drawing/tool.ts';
  import Bar from './Bar.svelte';
  import { boxTool, corridorTool, eraseTool, roundTool, type Site } from './carving-tools.ts';
  import {
    doorTool,
    lightTool,
    noteTool,
    propTool,
    stairsTool,
    wallTool,
  } from './fixture-tools.ts';
  import { WallEditor } from './walls/wall-editor.svelte.ts';
  import WallChoices from './walls/WallChoices.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const panels = usePanels();

  let door = $state<DoorKind>('door');
  let prop = $state<PropKind>('pillar');
  let color = $state(TORCHLIGHT);
  const walls = new WallEditor(top, () => scene);

  interface Choice {
    name: string;
    icon: NonNullable<MenuItem['icon']>;
    hint: string;
    /** Of no use on a picture. */
    carves?: true;
    make(site: Site): MapTool;
  }

  const CHOICES: Choice[] = [
    {
      name: 'Room',
      icon: Square,
      carves: true,
      hint: 'Drag from corner to corner. Rooms that touch become one.',
      make: (site) => boxTool(site, 'floor'),
    },
    {
      name: 'Corridor',
      icon: Bend,
      carves: true,
      hint: 'Drag from room to room. It can take one bend.',
      make: corridorTool,
    },
    {
      name: 'Round room',
      icon: Circle,
      carves: true,
      hint: 'Drag from the centre outwards.',
      make: roundTool,
    },
    {
      name: 'Water',
      icon: Waves,
      carves: true,
      hint: 'Drag over floor.',
      make: (site) => boxTool(site, 'water'),
    },
    {
      name: 'Wall',
      icon: Slash,
      hint: 'Drag from corner to corner. With Alt held it goes anywhere.',
      make: wallTool,
    },
    {
      name: 'Door',
      icon: DoorClosed,
      hint: 'Click the side of a cell, or drag for a wide one.',
      make: (site) => doorTool(site, door),
    },
    {
      name: 'Edit walls',
      icon: Spline,
      hint: 'Click a wall or a door, or drag a box round several. Drag it, or one of its ends.',
      make: () => walls.tool,
    },
    {
      name: 'Stairs',
      icon: Steps,
      hint: 'Drag from the top step to the bottom one.',
      make: stairsTool,
    },
    {
      name: 'Prop',
      icon: Armchair,
      hint: 'Click to put it down, or drag to turn it.',
      make: (site) => propTool(site, prop),
    },
    {
      name: 'Light',
      icon: Flame,
      hint: 'Click, or drag as far as it shines.',
      make: (site) => lightTool(site, color),
    },
    {
      name: 'GM note',
      icon: StickyNote,
      hint: 'Click where it belongs, or drag one to move it. Players never see the pin.',
      make: (site) => noteTool(site, panels),
    },
    {
      name: 'Erase',
      icon: Eraser,
      hint: 'Click one thing, or drag a box to clear it back to rock.',
      make: eraseTool,
    },
  ];

  const choices = $derived(CHOICES.filter(({ carves }) => !carves || !scene.layout.picture));
  let chosen = $state(untrack(() => choices[0]?.name));
  const choice = $derived(choices.find(({ name }) => name === chosen) ?? choices[0]);
  desk.hold(() => ({ ...choice?.make({ top, desk, scene }), builds: true }));
</script>

<Bar
  label="Building"
  hint="{choice?.name}: {choice?.hint.replace(/^./, (first) => first.toLowerCase())}"
>
  {#each choices as { name, icon } (name)}
    <ToolButton {name} {icon} on={choice?.name === name} choose={() => (chosen = name)} />
  {/each}
  {#if chosen === 'Door'}
    <select class="field" aria-label="Kind of door" bind:value={door}>
      {#each DOOR_KINDS as kind (kind)}<option value={kind}>{DOOR_NAMES[kind]}</option>{/each}
    </select>
  {:else if chosen === 'Edit walls'}
    <WallChoices editor={walls} />
  {:else if chosen === 'Prop'}
    <select class="field" aria-label="Kind of prop" bind:value={prop}>
      {#each PROP_KINDS as kind (kind)}<option value={kind}>
          {kind.replace(/^./, (first) => first.toUpperCase())}
        </option>{/each}
    </select>
  {:else if chosen === 'Light'}
    <input type="color" aria-label="Colour of the light" bind:value={color} />
  {/if}
</Bar>
