<!-- A page that is written by one person at a time, and saved when they say. -->
<script lang="ts">
  import { newId } from '@dodeca/client';
  import { openPartOf, titleIn } from '@dodeca/journal';
  import { type Answer, counted, LIMITS, type ListedPage, sameJson } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import type { FetchedText } from '../../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import type { FreshPage } from '../../frame/panels.svelte.ts';
  import { joined } from '../filing.ts';
  import { useJournal } from '../journal.svelte.ts';
  import MarkupHelp from './MarkupHelp.svelte';
  import PageText from '../reading/PageText.svelte';
  import { sendPage } from './saving.ts';
  import TextEditor from './TextEditor.svelte';

  interface Props {
    id: string;
    page: ListedPage | undefined;
    fresh: FreshPage | undefined;
    fetched: FetchedText;
    done: () => void;
  }

  interface Words {
    title: string;
    text: string;
  }

  const { page, done, ...given }: Props = $props();
  const [top, desk, journal] = [useTabletop(), useMapDesk(), useJournal()];

  const { id, fetched, fresh = {} } = untrack(() => given);
  const { spot } = fresh;
  // No pin leads back to one that was never saved, so the scene's next new note takes its draft up.
  const draft = useDraft<Words>(spot ? `new-pin:${spot.scene}` : `note:${id}`, () => ({
    title: page?.title ?? fresh.title ?? '',
    text: (page && fetched.text) ?? '',
  }));

  const TABS = ['Write', 'Preview', top.gm ? 'As players see it' : 'As others see it'];
  const isBlank = !draft.value.title && !draft.value.text;
  const sceneName = top.gm?.scenes[spot?.scene ?? '']?.name ?? '';

  let tab = $state(0);
  let problem = $state('');
  let inStory = $state<boolean>();
  const uploads = new Uploads();

  const folder = $derived(page?.folder ?? fresh.folder ?? joined(sceneName.replaceAll('/', '-')));
  const isPassage = $derived(inStory ?? draft.value.text.startsWith('# '));
  const longest = $derived(top.gm ? LIMITS.pageLength : LIMITS.playerPageLength);
  const over = $derived(draft.value.text.length - longest);

  const firstLineOf = ({ text }: Words): string => titleIn(openPartOf(text).trimStart());

  const titled = (words: Words): Words => ({
    title: words.title.trim() || firstLineOf(words) || 'Untitled',
    text: words.text,
  });

  /** A page that is called by its heading goes on being so. */
  function retitled(words: Words, base: Words): Words {
    const follows = base.title === firstLineOf(base) && words.title === base.title;
    const hasHeading = [words, base].every(({ text }) => text.startsWith('# '));
    return titled(follows && hasHeading ? { ...words, title: '' } : words);
  }

  async function save(words: Words): Promise<Answer> {
    const [base, aside] = [draft.base, !isPassage];
    const command = { type: 'write-handout' as const, ...retitled(words, base), folder };
    let answer = await sendPage(top, { ...command, handout: id, base: titled(base) });
    if (answer.ok) {
      // The listing would tell of the new revision only later.
      void fetched.fetch();
      fetched.saved(words.text);
      if (spot) await top.send({ type: 'pin-to-map', page: id, note: id, ...spot, aside });
    }
    // The draft was stored under the id of someone else's page.
    else if (answer.code === 'forbidden')
      answer = await sendPage(top, { ...command, handout: newId() });
    problem = answer.ok ? '' : answer.reason;
    return answer;
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (over <= 0 && (await draft.submit(save))) done();
  }

  function discard(): void {
    draft.discard();
    done();
  }

  // Closing saves a page that nobody else reads. Half an edit must not reach its readers.
  onDestroy(() => {
    // A turn later, since a component that is going sees its state as it was before.
    queueMicrotask(() => {
      if (sameJson($state.snapshot(draft.value), draft.base) || draft.waiting) return;
      if (spot !== undefined || desk.mode === 'spot') return;
      if (journal.page(id)?.shownTo?.length || uploads.list.length > 0) tellKept();
      else void draft.submit(save).then(() => problem && tellKept());
    });
  });

  function tellKept(): void {
    notices.show({ text: 'Your changes are kept as a draft, under Journal.', tone: 'plain' });
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !['s', 'Enter'].includes(event.key)) return;
    event.stopPropagation();
    void submit(event);
  }
</script>

<form onsubmit={submit} {onkeydowncapture}>
  <input
    class="field display"
    aria-label="Title"
    placeholder="Title"
    maxlength={LIMITS.titleLength}
    data-autofocus={isBlank || undefined}
    bind:value={draft.value.title}
    {@attach isBlank && ((field: HTMLElement) => field.focus())}
  />
  <div class="tabs">
    {#each TABS as name, place (name)}
      <button
        type="button"
        class={['button', { bare: tab !== place }]}
        aria-pressed={tab === place}
        onclick={() => (tab = place)}
      >
        {name}
      </button>
    {/each}
  </div>
  <div hidden={tab > 0}>
    <TextEditor
      bind:value={draft.value.text}
      {folder}
      {uploads}
      late={(markup: string) =>
        draft.set({ ...draft.value, text: `${draft.value.text}\n\n${markup}\n` })}
    />
  </div>
  {#if tab > 0}
    <PageText {id} instead={{ text: draft.value.text, folder }} forPlayers={tab === 2} />
  {/if}
  {#if fetched.text === undefined}<Warning>
      {fetched.problem} What you write is added to the page.
    </Warning>{/if}
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  {#if over > 0}<Warning alert>
      That is {counted(over, 'character')} more than a page can hold. Move some to another page.
    </Warning>{/if}
  {#if spot}
    <Switch label="Part of the scene’s story" on={isPassage} flip={() => (inStory = !isPassage)} />
  {/if}
  <div class="ends">
    <MarkupHelp />
    <button type="button" class="button bare" onclick={discard}>
      {draft.changed ? 'Discard changes' : 'Cancel'}
    </button>
    <button class="button main" disabled={uploads.list.length > 0}>Save</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  input.field {
    width: calc(100% - var(--space-10));
    min-height: 48px;
    font-size: var(--text-xl);
  }

  .tabs,
  .ends {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: end;
    gap: 6px;
  }

  .tabs {
    justify-content: start;
  }
</style>
