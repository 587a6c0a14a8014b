<script lang="ts">
  import type { GmDesk } from '@dodeca/protocol';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { undo } from '../../shell/connection/undo.ts';
  import { listCommands } from '../../ui/commands.svelte.ts';

  const { gm }: { gm: GmDesk } = $props();
  const top = useTabletop();

  const labels = $derived({
    undo: gm.undo ? `Undo: ${gm.undo.label}` : 'Nothing to undo',
    redo: gm.redo ? `Redo: ${gm.redo.label}` : 'Nothing to redo',
  });
  const takeBack = (): unknown => gm.undo && undo(top, gm.undo.action);
  const bringBack = (): unknown => gm.redo && top.send({ type: 'redo', action: gm.redo.action });

  listCommands(() => [
    { label: labels.undo, icon: Undo2, disabled: !gm.undo, choose: takeBack },
    { label: labels.redo, icon: Redo2, disabled: !gm.redo, choose: bringBack },
  ]);
</script>

<button
  class="button named"
  aria-label={labels.undo}
  title={labels.undo}
  disabled={!gm.undo}
  onclick={takeBack}
>
  <Undo2 size={18} />Undo
</button>
<button
  class="button named"
  aria-label={labels.redo}
  title={labels.redo}
  disabled={!gm.redo}
  onclick={bringBack}
>
  <Redo2 size={18} />Redo
</button>
