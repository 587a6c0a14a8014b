<!-- One page in the dialog: read, or for its author, edited, shown and filed. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import History from '@lucide/svelte/icons/history';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Users from '@lucide/svelte/icons/users';
  import { onMount, untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { draftsNamed } from '../../ui/draft-store.ts';
  import Later from '../../ui/Later.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { wide } from '../frame/screen.ts';
  import ChoreDialog from './chores/ChoreDialog.svelte';
  import { type Chore, pageItems } from './chores/chores.ts';
  import { deletePages } from './filing.ts';
  import { useJournal } from './journal.svelte.ts';
  import PageReader from './reading/PageReader.svelte';
  import { canWrite, isAuthor, readersOf } from './readers.ts';
  import Sharing from './chores/Sharing.svelte';
  import Margin from './together/Margin.svelte';
  import type { Stop, Trail } from './trail.svelte.ts';

  const { stop, trail, close }: { stop: Stop; trail: Trail; close: () => void } = $props();
  const [top, panels, journal] = [useTabletop(), usePanels(), useJournal()];

  const { id, fresh, editing: forEditing, link } = untrack(() => stop);
  const hasDraft = (): boolean =>
    draftsNamed(top.session.draftOwner, 'note:').some(({ name }) => name === `note:${id}`);

  const page = $derived(journal.page(id));
  const mine = $derived(canWrite(top) && isAuthor(top, page) ? page : undefined);
  const isAbandoned = $derived(
    canWrite(top) && top.gm && page?.byGm === false && !top.table.seats[page.author],
  );
  const together = $derived(top.seat?.typing?.[id] !== undefined);

  let editing = $state(untrack(() => canWrite(top) && Boolean(forEditing ?? link ?? hasDraft())));
  let forPlayers = $state(false);
  let chore = $state.raw<Chore | null>(null);
  /** It is known whether there is such a page. */
  let isKnown = $state(fresh !== undefined);
  let wasOpen = untrack(() => editing);

  onMount(() => notices.dismissAbout(id));

  $effect.pre(() => {
    if (page ?? journal.current) isKnown = true;
  });

  // Its author may close it to others, or take it back, in mid-sentence.
  let wasTogether = false;
  $effect.pre(() => {
    if (wasTogether && !together && !untrack(hasDraft)) editing = false;
    wasTogether = together;
  });

  $effect(() => {
    if (page) wasOpen = true;
    if (page || editing || !journal.current) return;
    if (!wasOpen)
      untrack(() => notices.show({ text: 'That has been taken back or deleted.', tone: 'plain' }));
    close();
  });

  const asOthers = $derived({
    label: forPlayers ? 'See all of it' : `See it as ${top.gm ? 'players' : 'others'} do`,
    icon: Users,
    choose: () => (forPlayers = !forPlayers),
  });

  const versions = {
    label: 'Earlier versions',
    icon: History,
    choose: () => (chore = { form: 'Earlier versions', page: id, name: page?.title ?? '' }),
  };

  function done(): void {
    // One that was opened on the map or in the story is read there.
    if (forEditing && (!fresh || fresh.spot)) close();
    else if (!page && trail.behind.length > 0) trail.back();
    else editing = false;
  }

  function keep(title: string): void {
    panels.keep(id, title);
    close();
  }

  /** What was pressed has gone with the page or the editor that it was in. */
  function keepFocus({ parentElement: frame }: HTMLElement): void {
    if (!editing) frame?.focus({ preventScroll: true });
  }
</script>

<span hidden {@attach keepFocus}></span>
{#if editing && together && !(mine && hasDraft())}
  {#if page}
    <Later
      load={() => import('./together/LiveEditor.svelte')}
      props={{ id, page, done: () => (editing = false) }}
    />
  {/if}
{:else if editing && isKnown}
  <div class="editing">
    <Later
      load={() => import('./editing/PageEditor.svelte')}
      props={{ id, page: mine, fresh, done }}
    />
    {#if mine}
      <Rule title={readersOf(top, mine)} note="As it was last saved" />
      <Sharing {id} handout={mine} />
    {/if}
  </div>
{:else if page}
  <PageReader
    {stop}
    {page}
    {trail}
    {forPlayers}
    follow={(to: string, anchor?: string) => panels.openPage(to, anchor)}
  >
    {#snippet tools()}
      {#if forPlayers}
        <button class="button main" onclick={asOthers.choose}>{asOthers.label}</button>
      {:else if wide.current && !page.binned && !top.session.past}
        <button class="button bare" onclick={() => keep(page.title)}>
          <PanelLeft size={16} /> Keep beside the map
        </button>
      {/if}
      {#if isAbandoned}
        <button
          class="button bare"
          onclick={() => deletePages(top, [id], page.title).then((ok) => ok && close())}
        >
          <Trash2 size={16} /> Take down
        </button>
      {/if}
      {#if (together || (mine && !mine.binned)) && !forPlayers}
        <button class="button bare" onclick={() => (editing = true)}>
          <Pencil size={16} /> Edit
        </button>
        <Menu
          label="Page menu"
          class="button bare square"
          items={mine
            ? [asOthers, ...pageItems(top, [id, mine], (next) => (chore = next), close)]
            : [versions]}
        >
          {#snippet trigger()}<Ellipsis size={18} />{/snippet}
        </Menu>
      {/if}
    {/snippet}
    {#if top.gm && (together || page.margin) && !forPlayers}<Margin {id} />{/if}
    {#if mine && !mine.binned}
      <Rule title={readersOf(top, page)} />
      <Sharing {id} handout={mine} />
    {:else}<p class="quiet">{readersOf(top, page)}</p>{/if}
  </PageReader>
{:else}<p class="quiet" role="status">{journal.problem || 'Loading…'}</p>{/if}

{#if chore}<ChoreDialog {chore} close={() => (chore = null)} />{/if}

<style>
  .editing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
</style>
