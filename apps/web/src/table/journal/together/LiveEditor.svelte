<!-- The editor of a page that several people write at once. It has nothing to save. -->
<script lang="ts">
  import type { Extension } from '@codemirror/state';
  import type { EditorView } from '@codemirror/view';
  import type { Scribe } from '@dodeca/client';
  import { PICTURE_TYPES } from '@dodeca/maps';
  import { LIMITS, type ListedPage } from '@dodeca/protocol';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { onDestroy, untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
  import FilePick from '../../../ui/FilePick.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { listOf } from '../../../ui/words.ts';
  import { uploadPicture } from '../pictures.ts';
  import TextEditor from '../TextEditor.svelte';
  import { Company } from './company.svelte.ts';
  import { guard } from './guard.ts';
  import Margin from './Margin.svelte';
  import { sharedText } from './shared-text.svelte.ts';

  const { page, done, ...given }: { id: string; page: ListedPage; done: () => void } = $props();
  const top = useTabletop();

  const id = untrack(() => given.id);
  const text = untrack(() => sharedText(top.session, id, page.title));
  onDestroy(text.hold());
  const company = new Company(top, text);
  const uploads = new Uploads();

  let view = $state.raw<EditorView>();
  let margin = $state<Margin>();
  let objection = $state('');

  const saving = $derived.by(() => {
    if (text.isSaved) return 'Saved';
    if (top.session.seen.status.is === 'live' && !text.problem) return 'Saving…';
    return 'Kept on this device, until the table takes it';
  });

  const objections = guard({
    tooLong() {
      const most = LIMITS.sharedPageLength.toLocaleString('en');
      objection = `A page that is written together holds at most ${most} characters. Go on in another.`;
    },
    secret(passages) {
      objection = margin
        ? 'Everyone who writes here reads all of it, so secrets go in the margin.'
        : 'Everyone who writes here reads all of it. Keep secrets in a page of your own.';
      // Once the editor is done with the keystroke.
      queueMicrotask(() => margin?.take(passages));
      return Boolean(margin);
    },
  });

  const extensionsFor = (scribe: Scribe): Extension => [objections, company.extension(scribe)];

  async function addPicture(file: File): Promise<void> {
    const reply = await uploads.send(file, (options) => uploadPicture(top.session, file, options));
    objection = reply?.ok === false ? reply.reason : '';
    if (!reply?.ok || !view) return;
    const from = view.state.selection.main.to;
    const insert = `${from > 0 ? '\n\n' : ''}${reply.body}\n\n`;
    view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length } });
  }

  /** The map would otherwise take a pasted or dropped picture for a new scene. */
  function takeFile(event: Event, files: FileList | undefined): void {
    if (!files?.[0]) return;
    event.preventDefault();
    event.stopPropagation();
    void addPicture(files[0]);
  }

  $effect(() => view?.focus());
</script>

<section
  aria-label="Written together"
  onpaste={(event) => takeFile(event, event.clipboardData?.files)}
  ondrop={(event) => takeFile(event, event.dataTransfer?.files)}
>
  <h2>{page.title}</h2>
  <p class="quiet">
    <span role="status">
      {company.names.length > 0
        ? `Writing with ${listOf(company.names)}`
        : 'Nobody else is writing'}
    </span>
    <span data-testid="saving">{saving}</span>
  </p>
  {#if text.scribe}
    {#key text.scribe}
      {const scribe = text.scribe}
      <TextEditor
        value={scribe.typist.text}
        folder=""
        extensions={extensionsFor(scribe)}
        bind:view
      />
    {/key}
  {:else if !text.problem}<p class="quiet" role="status">Loading…</p>{/if}
  {#if text.problem || objection}<Warning alert>{text.problem || objection}</Warning>{/if}
  <Progress {uploads} />
  {#if top.gm}<Margin {id} open bind:this={margin} />{/if}
  <footer>
    <FilePick accept={PICTURE_TYPES} take={(file: File) => void addPicture(file)}>
      <ImageUp size={16} />
      Add a picture
    </FilePick>
    <button class="button main" disabled={uploads.list.length > 0} onclick={done}>Done</button>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-10);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  p,
  footer {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-sm);
  }

  section :global {
    .cm-caret {
      position: relative;
      margin-inline: -1px;
      border-left: 2px solid var(--ink-good);
    }

    .cm-caret::before {
      position: absolute;
      bottom: 85%;
      left: -2px;
      padding: 0 3px;
      border-radius: 3px 3px 3px 0;
      background: var(--ink-good);
      color: var(--paper);
      content: attr(data-name);
      font-size: var(--text-xs);
      font-weight: 700;
      line-height: 1.1;
      white-space: nowrap;
      pointer-events: none;
    }
  }
</style>
