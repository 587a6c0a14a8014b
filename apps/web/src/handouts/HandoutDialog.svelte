<script lang="ts">
  import type { HandoutView, SeatId } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { onMount, untrack } from 'svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import Page from '../ui/Page.svelte';
  import Rule from '../ui/Rule.svelte';
  import { keptDraft } from './drafts.ts';
  import HandoutEditor from './HandoutEditor.svelte';
  import Markdown from './Markdown.svelte';
  import { readersOf } from './readers.ts';

  const { id }: { id: string } = $props();
  const top = useTabletop();

  const handout = $derived(top.handouts[id]);
  const isMine = $derived(handout?.author === top.seat?.id && !top.session.pass.as);
  const others = $derived(
    Object.entries(top.table.seats).filter(([seat]) => seat !== top.seat?.id),
  );

  let editing = $state(untrack(() => !handout || keptDraft(top, id) !== undefined));

  function close(): void {
    top.handout = null;
  }

  onMount(() => notices.dismissAbout(id));

  // Its author has deleted it, or taken it away again.
  $effect(() => {
    if (!handout && !editing) close();
  });

  function toggle(seat: SeatId): void {
    const shownTo = handout?.shownTo ?? [];
    const had =
      shownTo === 'everyone'
        ? others.map(([each]) => each)
        : shownTo.filter((each) => top.table.seats[each]);
    void top.send({
      type: 'show-handout',
      handout: id,
      to: had.includes(seat) ? had.filter((each) => each !== seat) : [...had, seat],
    });
  }

  function remove({ title, text, shownTo }: HandoutView): void {
    const gone = id;
    async function restore(): Promise<void> {
      const { ok } = await top.send({ type: 'write-handout', handout: gone, title, text });
      if (ok && shownTo?.length)
        await top.send({
          type: 'show-handout',
          handout: gone,
          to: shownTo === 'everyone' ? shownTo : shownTo.filter((seat) => top.table.seats[seat]),
        });
    }
    void top.send({ type: 'remove-handout', handout: gone });
    notices.show({
      text: `${title} is deleted.`,
      tone: 'plain',
      offer: {
        label: 'Undo',
        take: () => void restore(),
      },
    });
  }
</script>

<Dialog bind:open={() => true, close} title={handout?.title ?? 'New note'} paper width={680}>
  {#if editing}
    <HandoutEditor {id} done={() => (editing = false)} />
  {:else if handout}
    {const everyone = $derived(handout.shownTo === 'everyone')}
    <Page title={handout.title}>
      <Markdown text={handout.text} />
      <Rule title={readersOf(top, handout)} />
      {#if isMine}
        <div role="group" aria-label="Show to">
          <button
            class={['button', { main: everyone }]}
            aria-pressed={everyone}
            onclick={() =>
              top.send({ type: 'show-handout', handout: id, to: everyone ? [] : 'everyone' })}
          >
            <Eye size={16} /> Show to everyone
          </button>
          {#each others as [seat, { name }] (seat)}
            {const has = $derived(everyone || (handout.shownTo?.includes(seat) ?? false))}
            <button
              class={['button', { main: has }]}
              aria-pressed={has}
              onclick={() => toggle(seat)}
            >
              {#if has}<Check size={16} />{/if}
              {name}
            </button>
          {/each}
        </div>
        <div class="end">
          <button class="button bare" onclick={() => remove(handout)}>
            <Trash2 size={16} /> Delete
          </button>
          <button class="button" onclick={() => (editing = true)}><Pencil size={16} /> Edit</button>
        </div>
      {/if}
    </Page>
  {/if}
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .end {
    justify-content: end;
  }
</style>
