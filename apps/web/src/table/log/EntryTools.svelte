<!-- What the GM can do with an entry. -->
<script lang="ts">
  import type { ActionId } from '@dodeca/protocol';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { undo } from '../../shell/connection/undo.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { CORRECTION } from '../frame/tools.ts';

  const { action, undone, hasCard }: { action: ActionId; undone: boolean; hasCard: boolean } =
    $props();
  const top = useTabletop();
  const panels = usePanels();

  function reverse(): void {
    void (undone ? top.send({ type: 'redo', action }) : undo(top, action));
  }
</script>

{#if action === top.gm?.correction?.action && hasCard}
  <button class="entry-tool" onclick={() => (panels.tool = CORRECTION.name)}>
    <Pencil size={14} /> Correct
  </button>
{/if}
<button class="entry-tool" onclick={reverse}>
  {#if undone}<Redo2 size={14} /> Redo{:else}<Undo2 size={14} /> Undo{/if}
</button>
