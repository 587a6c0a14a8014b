<!-- A page in a list, as the button that opens it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lock from '@lucide/svelte/icons/lock';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import type { Entry } from '../journal.svelte.ts';
  import { isAuthor, readersOf } from '../readers.ts';

  interface Props {
    entry: Entry;
    /** Away from the tree, it says which folder it is in. */
    placed?: boolean;
    /** It follows the title. */
    children?: Snippet;
  }

  const { entry, placed = false, children }: Props = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  const [id, page] = $derived(entry);
  const isPrivate = $derived(page.shownTo?.length === 0);
  const Icon = $derived(isPrivate ? Lock : isAuthor(top, page) ? Eye : ScrollText);
  const detail = $derived(
    [
      placed && page.folder.replaceAll('/', ' › '),
      !isPrivate && readersOf(top, page),
      page.shared && 'Written together',
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<button onclick={() => panels.openPage(id)}>
  <Icon size={16} />
  <span>
    <span class="clipped">{page.title}</span>
    {#if detail}<small class="quiet clipped">{detail}</small>{/if}
    {@render children?.()}
  </span>
</button>

<style>
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-width: 0;
    min-height: var(--touch);
    padding: 4px 6px;
    border-radius: var(--radius-md);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--raised);
  }

  button > :global(svg) {
    color: var(--text-3);
  }

  button > span {
    display: grid;
    min-width: 0;
  }
</style>
