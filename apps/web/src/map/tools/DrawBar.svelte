<script lang="ts">
  import { INKS, type Drawing } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import Circle from '@lucide/svelte/icons/circle';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Squiggle from '@lucide/svelte/icons/signature';
  import Slash from '@lucide/svelte/icons/slash';
  import Square from '@lucide/svelte/icons/square';
  import Letter from '@lucide/svelte/icons/type';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import ToolButton from '../board/ToolButton.svelte';
  import { INK_TOKENS } from '../drawing/marks/marks.ts';
  import Bar from './Bar.svelte';
  import { drawingTool, type Implement } from './drawing-tools.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const IMPLEMENTS = {
    path: { name: 'Freehand', icon: Squiggle, hint: 'Drag to draw.' },
    line: { name: 'Line', icon: Slash, hint: 'Drag from end to end.' },
    box: { name: 'Box', icon: Square, hint: 'Drag from corner to corner.' },
    ring: { name: 'Circle', icon: Circle, hint: 'Drag from the centre outwards.' },
    label: { name: 'Label', icon: Letter, hint: 'Click where the words go.' },
    rubber: { name: 'Rub out', icon: Eraser, hint: 'Click a drawing, or drag across several.' },
  };

  let implement = $state<Implement>('path');
  let ink = $state<Drawing['ink']>(top.gm ? 'red' : 'teal');
  desk.hold(() => drawingTool(top, desk, scene, implement, ink));
</script>

<Bar label="Drawing" hint={IMPLEMENTS[implement].hint}>
  {#each Object.entries(IMPLEMENTS) as [id, { name, icon }] (id)}
    <ToolButton {name} {icon} on={implement === id} choose={() => (implement = id as Implement)} />
  {/each}
  <span>
    {#each INKS as each (each)}
      <button
        class="button bare square"
        aria-label="Ink: {each}"
        aria-pressed={ink === each}
        onclick={() => (ink = each)}
      >
        <i style:background="var({INK_TOKENS[each]})"></i>
      </button>
    {/each}
  </span>
</Bar>

<style>
  span {
    display: flex;
  }
  i {
    width: 18px;
    height: 18px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--edge);
  }
  [aria-pressed='true'] i {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--text);
  }
</style>
