<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { newId } from '@dodeca/client';
  import { PICTURE_TYPES } from '@dodeca/maps';
  import { type Answer, counted, type HandoutView, LIMITS, sameJson } from '@dodeca/protocol';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { onDestroy, untrack } from 'svelte';
  import type { FetchedText } from '../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../shell/uploads/uploads.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import FilePick from '../../ui/FilePick.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import Markdown from './Markdown.svelte';
  import { uploadPicture } from './pictures.ts';
  import TextEditor from './TextEditor.svelte';

  interface Props {
    id: string;
    /** Undefined until it is first saved. */
    handout: HandoutView | undefined;
    fetched: FetchedText;
    done: () => void;
  }

  interface Words {
    title: string;
    text: string;
  }

  const { handout, done, ...given }: Props = $props();
  const top = useTabletop();

  const { id, fetched } = untrack(() => given);
  const draft = useDraft<Words>(`note:${id}`, () => ({
    title: handout?.title ?? '',
    text: (handout && fetched.text) ?? '',
  }));

  let tab = $state<'Write' | 'Preview'>('Write');
  let view = $state.raw<EditorView>();
  const uploads = new Uploads();
  let problem = $state('');

  const over = $derived(draft.value.text.length - LIMITS.playerPageLength);

  const titled = ({ title, text }: Words): Words => ({ title: title.trim() || 'Untitled', text });

  async function save(words: Words): Promise<Answer> {
    const command = { type: 'write-handout' as const, ...titled(words) };
    let answer = await top.session.post({ ...command, handout: id, base: titled(draft.base) });
    if (answer.ok) fetched.saved(words.text);
    // The draft was stored under the id of someone else's handout.
    else if (answer.code === 'forbidden')
      answer = await top.session.post({ ...command, handout: newId() });
    problem = answer.ok ? '' : answer.reason;
    return answer;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await draft.submit(save)) done();
  }

  function discard(): void {
    draft.discard();
    done();
  }

  // Closing saves a note that nobody else reads. Half an edit must not reach its readers.
  onDestroy(() => {
    const isShown = Boolean(top.handouts[id]?.shownTo?.length);
    // A turn later, since a component that is going sees its state as it was before.
    queueMicrotask(() => {
      if (sameJson($state.snapshot(draft.value), draft.base) || draft.waiting) return;
      if (isShown || uploads.list.length > 0) tellKept();
      else void draft.submit(save).then(() => problem && tellKept());
    });
  });

  function tellKept(): void {
    notices.show({ text: 'Your changes are kept as a draft, under Notes.', tone: 'plain' });
  }

  async function addPicture(file: File): Promise<void> {
    const reply = await uploads.send(file, (options) => uploadPicture(top.session, file, options));
    problem = reply?.ok === false ? reply.reason : '';
    if (!reply?.ok) return;
    const { title, text } = draft.value;
    const at = view?.state.selection.main.to ?? text.length;
    const before = `${text.slice(0, at)}${at > 0 ? '\n\n' : ''}`;
    draft.set({ title, text: `${before}${reply.body}\n\n${text.slice(at)}` });
  }

  /** The map would otherwise take a pasted or dropped picture for a new scene. */
  function takeFile(event: Event, files: FileList | undefined): void {
    const file = files?.[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void addPicture(file);
  }
</script>

<form
  onsubmit={submit}
  onpaste={(event) => takeFile(event, event.clipboardData?.files)}
  ondrop={(event) => takeFile(event, event.dataTransfer?.files)}
>
  <input
    class="field display"
    aria-label="Title"
    placeholder="Title"
    maxlength={LIMITS.tableNameLength}
    data-autofocus
    bind:value={draft.value.title}
  />
  <div>
    <button
      type="button"
      class={['button', { bare: tab !== 'Write' }]}
      aria-pressed={tab === 'Write'}
      onclick={() => (tab = 'Write')}
    >
      Write
    </button>
    <button
      type="button"
      class={['button', { bare: tab !== 'Preview' }]}
      aria-pressed={tab === 'Preview'}
      onclick={() => (tab = 'Preview')}
    >
      Preview
    </button>
  </div>
  {#if tab === 'Write'}
    <TextEditor bind:value={draft.value.text} bind:view folder="" />
  {:else}
    <Markdown text={draft.value.text} page={id} />
  {/if}
  {#if fetched.text === undefined}<Warning>
      {fetched.problem} What you write is added to the note.
    </Warning>{/if}
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  {#if over > 0}<Warning alert>
      That is {counted(over, 'character')} more than a note can hold. Move some to another note.
    </Warning>{/if}
  <Progress {uploads} />
  <div class="ends">
    <FilePick accept={PICTURE_TYPES} take={(file: File) => void addPicture(file)}>
      <ImageUp size={16} />
      Add a picture
    </FilePick>
    <button type="button" class="button bare cancel" onclick={discard}>
      {draft.changed ? 'Discard changes' : 'Cancel'}
    </button>
    <button class="button main" disabled={uploads.list.length > 0}>Save</button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  input.field {
    width: calc(100% - var(--space-10));
    min-height: 48px;
    font-size: var(--text-xl);
  }

  div {
    display: flex;
    gap: 6px;
  }

  .ends {
    justify-content: space-between;
  }

  .cancel {
    margin-left: auto;
  }
</style>
