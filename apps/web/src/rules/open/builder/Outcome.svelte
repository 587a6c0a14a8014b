<!-- What came of the latest command, with the way to take it back. -->
<script lang="ts">
  import type { ActionId } from '@dodeca/protocol';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { undo } from '../../../shell/connection/undo.ts';
  import Warning from '../../../ui/Warning.svelte';
  import { useWorkbench } from './workbench.svelte.ts';

  const top = useTabletop();
  const bench = useWorkbench();

  async function takeBack(action: ActionId): Promise<void> {
    if ((await undo(top, action)).ok) bench.outcome = null;
  }

  /** The button that removed something has gone with it, and this is the nearest in meaning. */
  function catchFocus(button: HTMLElement): void {
    if (bench.outcome && !document.activeElement?.matches('input, select')) button.focus();
  }
</script>

<div role="status">
  {#if bench.outcome}
    {const { text, refused, undo: action } = $derived(bench.outcome)}
    <div class={['strip', { refused }]}>
      {#if refused}<Warning>{text}</Warning>{:else}<p>{text}</p>{/if}
      {#if action}
        <button class="button" onclick={() => takeBack(action)} {@attach catchFocus}>
          <Undo2 size={16} />Undo
        </button>
      {/if}
      <button
        class="button bare square"
        aria-label="Dismiss"
        onclick={() => (bench.outcome = null)}
      >
        <X size={16} />
      </button>
    </div>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-left: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--raised);
  }

  .refused {
    background: var(--warn-wash);
  }

  .strip > :global(p) {
    flex: 1;
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
