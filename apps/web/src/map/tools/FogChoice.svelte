<script lang="ts">
  import type { Fog, SceneView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { scene }: { scene: SceneView } = $props();
  const top = useTabletop();

  const CHOICES: Record<string, { fog: Fog; dark: boolean }> = {
    'No fog': { fog: 'none', dark: false },
    'Fog by hand': { fog: 'hand', dark: false },
    'Line of sight': { fog: 'sight', dark: false },
    'Line of sight, in the dark': { fog: 'sight', dark: true },
  };

  const current = $derived(
    Object.keys(CHOICES).find(
      (name) =>
        CHOICES[name]?.fog === scene.fog &&
        CHOICES[name].dark === (scene.dark && scene.fog === 'sight'),
    ),
  );
</script>

<select
  class="field"
  aria-label="Kind of fog"
  bind:value={
    () => (scene.held ? '' : current),
    (name = '') => void top.send({ type: 'set-scene', scene: scene.id, ...CHOICES[name] })
  }
>
  {#if scene.held}<option value="" disabled>Not shown yet</option>{/if}
  {#each Object.keys(CHOICES) as name (name)}<option>{name}</option>{/each}
</select>
