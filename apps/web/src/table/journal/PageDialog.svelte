<script lang="ts">
  import type { HandoutView } from '@dodeca/protocol';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { onMount, untrack } from 'svelte';
  import { useText } from '../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { draftsNamed } from '../../ui/draft-store.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import Rule from '../../ui/Rule.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { wide } from '../frame/screen.ts';
  import PageEditor from './PageEditor.svelte';
  import PageText from './PageText.svelte';
  import { canWrite, isAuthor, readersOf } from './readers.ts';
  import Sharing from './Sharing.svelte';

  const props: { id: string } = $props();
  const top = useTabletop();
  const panels = usePanels();

  const isNew = untrack(() => panels.page?.fresh !== undefined);
  const id = untrack(() => props.id);
  const hasDraft = (): boolean =>
    draftsNamed(top.session.draftOwner, 'note:').some(({ name }) => name === `note:${id}`);

  const handout = $derived(top.handouts[id]);
  const mine = $derived(canWrite(top) && isAuthor(top, handout) ? handout : undefined);
  const fetched = useText(top.session, `handouts/${id}`, () => handout?.revision);

  let editing = $state(untrack(() => canWrite(top) && (isNew || hasDraft())));
  let wasOpen = untrack(() => editing);

  function close(): void {
    panels.page = null;
  }

  function keep(): void {
    panels.keep(id);
    close();
  }

  onMount(() => notices.dismissAbout(id));

  $effect(() => {
    if (handout) wasOpen = true;
    if (handout || editing) return;
    if (!wasOpen)
      untrack(() => notices.show({ text: 'That has been taken back or deleted.', tone: 'plain' }));
    close();
  });

  async function remove({ title, shownTo }: HandoutView, text: string): Promise<void> {
    async function restore(): Promise<void> {
      const { ok } = await top.send({ type: 'write-handout', handout: id, title, text });
      if (ok && shownTo?.length)
        await top.send({
          type: 'show-handout',
          handout: id,
          to: shownTo === 'everyone' ? shownTo : shownTo.filter((seat) => top.table.seats[seat]),
        });
    }
    if (!(await top.send({ type: 'remove-handout', handout: id })).ok) return;
    notices.show({
      text: `${title} is deleted.`,
      tone: 'plain',
      offer: { label: 'Undo', take: () => void restore() },
    });
  }
</script>

<Dialog bind:open={() => true, close} title={handout?.title ?? 'New note'} paper width={680}>
  {#if editing}
    <div class="editing">
      {#if fetched.settled}
        <PageEditor {id} handout={mine} {fetched} done={() => (editing = false)} />
      {:else}<p class="quiet" role="status">Loading…</p>{/if}
      {#if mine}
        <Rule title={readersOf(top, mine)} note="As it was last saved" />
        <Sharing {id} handout={mine} />
      {/if}
    </div>
  {:else if handout}
    <Page title={handout.title}>
      <PageText {id} />
      {#if wide.current}
        <button class="button beside" onclick={keep}>
          <PanelLeft size={16} /> Keep beside the map
        </button>
      {/if}
      <Rule title={readersOf(top, handout)} />
      {#if mine}
        {const text = $derived(fetched.text)}
        <Sharing {id} handout={mine} />
        <div class="end">
          <button
            class="button bare"
            disabled={text === undefined}
            onclick={() => remove(mine, text ?? '')}
          >
            <Trash2 size={16} /> Delete
          </button>
          <button class="button" onclick={() => (editing = true)}><Pencil size={16} /> Edit</button>
        </div>
      {/if}
    </Page>
  {/if}
</Dialog>

<style>
  .editing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .beside {
    justify-self: start;
  }

  .end {
    display: flex;
    justify-content: end;
    gap: 6px;
  }
</style>
