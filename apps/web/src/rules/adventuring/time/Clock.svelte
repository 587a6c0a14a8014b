<script lang="ts">
  import { clockFace } from '@dodeca/adventuring/public';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import { timeTool } from './tool.ts';

  const top = useTabletop();
  const panels = usePanels();
  const { day, time, dark } = $derived(clockFace(worldOf(top).clock));
</script>

<button
  class="button bare named"
  title="The game clock"
  onclick={() => (panels.tool = timeTool.name)}
>
  {#if dark}<Moon size={16} />{:else}<Sun size={16} />{/if}
  {day}, {time}
</button>
