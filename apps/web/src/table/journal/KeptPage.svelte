<!-- A handout, or a note of the scene, that is kept open beside the map. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useText } from '../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import Fetched from './Fetched.svelte';
  import Markdown from './Markdown.svelte';
  import { canWrite, isAuthor } from './readers.ts';

  const props: { id: string } = $props();
  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];

  const id = untrack(() => props.id);
  const scene = top.table.scene?.id ?? '';
  const handout = $derived(top.handouts[id]);
  const pinned = $derived(top.table.scene?.notes[id]);
  const path = untrack(() => (handout ? `handouts/${id}` : `scenes/${scene}/notes/${id}`));
  const fetched = useText(top.session, path, () => (handout ?? pinned)?.revision);

  function edit(): void {
    if (pinned) desk.note = { scene, id, at: pinned.at };
    else panels.openPage(id);
  }
</script>

<section class="paper" aria-label={(handout ?? pinned)?.title}>
  <header>
    <h2>{handout?.title ?? 'GM note'}</h2>
    {#if pinned ?? (canWrite(top) && isAuthor(top, handout))}
      <button class="button bare square" aria-label="Edit this note" onclick={edit}>
        <Pencil size={16} />
      </button>
    {/if}
    <button
      class="button bare square"
      aria-label="Put the note away"
      onclick={() => (panels.kept = null)}
    >
      <X size={18} />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div role="document" tabindex="0">
    <Fetched {fetched}>
      {#snippet children(text: string)}<Markdown {text} page={id} />{/snippet}
    </Fetched>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  h2 {
    flex: 1;
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  div {
    padding: 0 var(--space-4) var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
