<script lang="ts">
  import { newId } from '@dodeca/client';
  import Lock from '@lucide/svelte/icons/lock';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Roster from '../creatures/Roster.svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { unsavedId } from './drafts.ts';
  import { readersOf } from './readers.ts';

  const top = useTabletop();

  const all = $derived(
    Object.entries(top.handouts).sort(([, a], [, b]) =>
      a.title.localeCompare(b.title, 'en', { numeric: true }),
    ),
  );
  const canWrite = $derived(top.seat !== null && !top.session.pass.as);
</script>

<Roster title="Notes and handouts">
  {#snippet tools()}
    {#if canWrite}<button
        class="button bare"
        onclick={() => (top.handout = unsavedId(top) ?? newId())}
      >
        <Plus size={16} /> New note
      </button>{/if}
  {/snippet}
  {#each all as [id, handout] (id)}
    <li>
      <button class="choice" onclick={() => (top.handout = id)}>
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
      {canWrite
        ? 'Write a note. It is yours alone until you show it to someone.'
        : 'Handouts that the GM shows will be kept here.'}
    </li>
  {/each}
</Roster>

<style>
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
