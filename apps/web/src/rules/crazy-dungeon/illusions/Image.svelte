<!-- What an illusion has in place of a sheet. -->
<script lang="ts">
  import type { IllusionView } from '@dodeca/crazy-dungeon/public';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import { illusionTool } from './tool.ts';

  const { illusion }: { illusion: IllusionView } = $props();
  const panels = usePanels();
</script>

<q class="display">{illusion.words}</q>
<p class="quiet">An image with sound, which harms nothing. Its caster moves the token.</p>
{#if illusion.beliefs}
  <button class="button" onclick={() => (panels.tool = illusionTool.name)}>Who is fooled?</button>
{/if}

<style>
  q {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
</style>
