<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import DraftList from '../../ui/DraftList.svelte';
  import Roster from '../creatures/Roster.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import JournalMenu from './JournalMenu.svelte';
  import { canWrite, readersOf } from './readers.ts';

  const top = useTabletop();
  const panels = usePanels();

  const all = $derived(
    Object.entries(top.handouts).sort(([, a], [, b]) =>
      a.title.localeCompare(b.title, 'en', { numeric: true }),
    ),
  );
</script>

<Roster title="Journal">
  {#snippet tools()}
    {#if canWrite(top)}<button class="button bare" onclick={() => panels.writePage()}>
        <Plus size={16} /> New page
      </button><JournalMenu />{/if}
  {/snippet}
  {#if canWrite(top)}
    <li class="drafts">
      <DraftList
        kind="note"
        titleOf={({ title, text }: { title: string; text: string }) => title || text.slice(0, 60)}
        open={(id: string) => panels.openPage(id)}
      />
    </li>
  {/if}
  {#each all as [id, handout] (id)}
    <li>
      <button class="choice" onclick={() => panels.openPage(id)}>
        {#if handout.shownTo?.length === 0}<Lock size={18} />{:else}<ScrollText size={18} />{/if}
        <span>
          <span class="display clipped">{handout.title}</span><small class="quiet clipped">
            {readersOf(top, handout)}
          </small>
        </span>
      </button>
    </li>
  {:else}
    <li class="quiet">
      {canWrite(top)
        ? 'Write a note. It is yours alone until you show it to someone.'
        : 'Handouts that the GM shows will be kept here.'}
    </li>
  {/each}
</Roster>

<style>
  .drafts:not(:has(:global(button))) {
    display: none;
  }

  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: 10px var(--space-3);
  }

  .choice > span {
    display: grid;
    min-width: 0;
  }

  .display {
    font-size: var(--text-base);
    line-height: 1.3;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
