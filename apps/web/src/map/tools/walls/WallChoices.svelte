<!-- What can be done to the walls and doors that are picked. -->
<script lang="ts">
  import { DOOR_KINDS } from '@dodeca/maps';
  import { useMapDesk } from '../../board/map-desk.svelte.ts';
  import { DOOR_NAMES } from '../../drawing/door-names.ts';
  import type { PieceKind } from './pieces.ts';
  import type { WallEditor } from './wall-editor.svelte.ts';

  const { editor }: { editor: WallEditor } = $props();
  const desk = useMapDesk();

  const [first, ...more] = $derived(editor.selected);
  const kind = $derived(more.every((each) => each.kind === first?.kind) ? first?.kind : '');

  /** On a phone the row has been scrolled along to the tool, and these come at its start. */
  function comeIntoView(field: HTMLElement): void {
    field.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  $effect(() => {
    desk.marks = editor.marks;
    return () => (desk.marks = []);
  });
</script>

{#if first && !first.house}
  <select
    class="field"
    aria-label="Kind"
    {@attach comeIntoView}
    bind:value={() => kind, (to) => editor.changeTo(to as PieceKind)}
  >
    {#if !kind}<option value="" disabled>{more.length + 1} picked</option>{/if}
    <option value="wall">Wall</option>
    {#each DOOR_KINDS as each (each)}<option value={each}>{DOOR_NAMES[each]}</option>{/each}
  </select>
  {#if more.length === 0}<button class="button bare beside-select" onclick={() => editor.split()}>
      Split
    </button>{/if}
  {#if first.id !== null}<button class="button bare beside-select" onclick={() => editor.erase()}>
      Remove
    </button>{/if}
{/if}
