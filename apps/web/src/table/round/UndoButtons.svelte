<script lang="ts">
  import type { GmDesk } from '@dodeca/protocol';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { undo } from '../../shell/connection/undo.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { gm }: { gm: GmDesk } = $props();
  const top = useTabletop();

  const labels = $derived({
    undo: gm.undo ? `Undo: ${gm.undo.label}` : 'Nothing to undo',
    redo: gm.redo ? `Redo: ${gm.redo.label}` : 'Nothing to redo',
  });
</script>

<button
  class="button square"
  aria-label={labels.undo}
  title={labels.undo}
  disabled={!gm.undo}
  onclick={() => gm.undo && undo(top, gm.undo.action)}
>
  <Undo2 size={18} />
</button>
<button
  class="button square"
  aria-label={labels.redo}
  title={labels.redo}
  disabled={!gm.redo}
  onclick={() => gm.redo && top.send({ type: 'redo', action: gm.redo.action })}
>
  <Redo2 size={18} />
</button>
