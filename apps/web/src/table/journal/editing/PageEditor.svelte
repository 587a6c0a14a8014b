<script lang="ts">
  import type { ListedPage } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import type { FreshPage } from '../../frame/panels.svelte.ts';
  import DraftEditor from './DraftEditor.svelte';
  import { usePageText } from '../fetching.svelte.ts';

  interface Props {
    id: string;
    /** Undefined until it is first saved. */
    page: ListedPage | undefined;
    fresh: FreshPage | undefined;
    done: () => void;
  }

  const { id, page, fresh, done }: Props = $props();

  const fetched = untrack(() => usePageText(id, !page));
</script>

{#if fetched.settled}<DraftEditor {id} {page} {fresh} {fetched} {done} />
{:else}<p class="quiet" role="status">Loading…</p>{/if}
