<script lang="ts">
  import { boxOf, ringOfBox } from '@dodeca/maps';
  import type { CommandOf, SceneView } from '@dodeca/protocol';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Lasso from '@lucide/svelte/icons/lasso';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import ToolButton from '../board/ToolButton.svelte';
  import { areaMarks, outlineIn } from './areas.ts';
  import Bar from './Bar.svelte';
  import FogChoice from './FogChoice.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  let revealed = $state(true);
  let lasso = $state(false);

  const set = (area: CommandOf<'set-fog'>['area']): void =>
    void top.send({ type: 'set-fog', scene: scene.id, revealed, area });

  desk.hold(() => ({
    preview: (stroke) => areaMarks(stroke, lasso),
    finish(stroke) {
      const outline = outlineIn(stroke, lasso);
      set(stroke.isTap || outline.length < 3 ? { room: stroke.from } : { outline });
    },
  }));

  const verb = $derived(revealed ? 'Reveal' : 'Cover');
  const hint = $derived(
    scene.held
      ? 'Players get nothing of this picture until you choose its fog.'
      : scene.fog === 'none'
        ? 'Players see the whole map.'
        : `Click a room to ${verb.toLowerCase()} it, or drag ${lasso ? 'an outline' : 'a box'}.${scene.fog === 'sight' ? ' Monsters show only while in sight.' : ''}`,
  );
</script>

<Bar label="Fog" {hint}>
  <FogChoice {scene} />
  {#if scene.fog !== 'none'}
    <ToolButton name="Reveal" icon={Eye} on={revealed} choose={() => (revealed = true)} />
    <ToolButton name="Cover" icon={EyeOff} on={!revealed} choose={() => (revealed = false)} />
    <ToolButton name="By a box" icon={SquareDashed} on={!lasso} choose={() => (lasso = false)} />
    <ToolButton name="By an outline" icon={Lasso} on={lasso} choose={() => (lasso = true)} />
    <button
      class="button bare"
      onclick={() => set({ outline: [...ringOfBox(boxOf(scene.layout))] })}
    >
      {verb} all
    </button>
  {/if}
</Bar>
