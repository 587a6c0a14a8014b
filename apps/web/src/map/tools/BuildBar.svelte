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
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import ToolButton from '../board/ToolButton.svelte';
  import { DOOR_NAMES } from '../drawing/door-names.ts';
  import Bar from './Bar.svelte';
  import { boxTool, corridorTool, eraseTool, roundTool } from './carving-tools.ts';
  import type { Choice } from './choice.ts';
  import {
    doorTool,
    lightTool,
    noteTool,
    propTool,
    stairsTool,
    wallTool,
  } from './fixture-tools.ts';
  import { LandKit } from './land-kit.svelte.ts';
  import LandChoices from './LandChoices.svelte';
  import { WallEditor } from './walls/wall-editor.svelte.ts';
  import WallChoices from './walls/WallChoices.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  let door = $state<DoorKind>('door');
  let prop = $state<PropKind>('pillar');
  let color = $state(TORCHLIGHT);
  const walls = new WallEditor(top, () => scene);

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
      make: (site) => roundTool(site),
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
      make: noteTool,
    },
    {
      name: 'Erase',
      icon: Eraser,
      hint: 'Click one thing, or drag a box to clear it back to rock.',
      make: eraseTool,
    },
  ];

  const OUTDOORS: Record<string, string> = {
    Room: 'Drag from corner to corner. It gets a floor and four walls.',
    Erase: 'Click one thing, or drag a box to clear it back to grass.',
  };
  const ON_REGIONS = ['Wall', 'Edit walls', 'GM note', 'Erase'];

  const kit = new LandKit(untrack(() => scene.layout));
  const choices = $derived.by(() => {
    const { picture, outdoors, region } = scene.layout;
    if (picture || !outdoors) return CHOICES.filter(({ carves }) => !carves || !picture);
    const built = CHOICES.filter(({ name, carves }) =>
      region ? ON_REGIONS.includes(name) : !carves || name in OUTDOORS,
    ).map((each) => ({ ...each, hint: OUTDOORS[each.name] ?? each.hint }));
    return [...kit.choicesFor(scene.layout), ...built];
  });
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
  {#if choice?.name === 'Door'}
    <select class="field" aria-label="Kind of door" bind:value={door}>
      {#each DOOR_KINDS as kind (kind)}<option value={kind}>{DOOR_NAMES[kind]}</option>{/each}
    </select>
  {:else if choice?.name === 'Edit walls'}
    <WallChoices editor={walls} />
  {:else if choice?.name === 'Prop'}
    <select class="field" aria-label="Kind of prop" bind:value={prop}>
      {#each PROP_KINDS as kind (kind)}<option value={kind}>
          {kind.replace(/^./, (first) => first.toUpperCase())}
        </option>{/each}
    </select>
  {:else if choice?.name === 'Light'}
    <input type="color" aria-label="Colour of the light" bind:value={color} />
  {:else if scene.layout.outdoors && choice}
    <LandChoices {kit} tool={choice.name} />
  {/if}
</Bar>
