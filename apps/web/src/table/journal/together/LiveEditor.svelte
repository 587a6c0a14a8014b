<!-- The editor of a page that several people write at once. It has nothing to save. -->
<script lang="ts">
  import type { Extension } from '@codemirror/state';
  import type { Scribe } from '@dodeca/client';
  import { LIMITS, type ListedPage } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { listOf } from '../../../ui/words.ts';
  import MarkupHelp from '../editing/MarkupHelp.svelte';
  import { isAuthor } from '../readers.ts';
  import TextEditor from '../editing/TextEditor.svelte';
  import { Company } from './company.svelte.ts';
  import { guard } from './guard.ts';
  import Margin from './Margin.svelte';
  import { sharedText } from './shared-text.svelte.ts';

  const { page, done, ...given }: { id: string; page: ListedPage; done: () => void } = $props();
  const top = useTabletop();

  const [id, title] = untrack(() => [given.id, page.title] as const);
  const text = untrack(() => sharedText(top.session, id, title));
  onDestroy(text.hold());
  const company = new Company(top, text);

  let margin = $state<{ take(passages: string[]): void }>();
  let objection = $state('');

  const saving = $derived.by(() => {
    if (text.isSaved) return 'Saved';
    if (top.session.seen.status.is === 'live' && !text.problem) return 'Saving…';
    return 'Kept on this device for now';
  });

  const objections = guard({
    passed: () => (objection = ''),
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

  const addLate = (markup: string): void =>
    sharedText(top.session, id, title).append(`\n\n${markup}\n`);
</script>

<section class={{ margined: top.gm }} aria-label="Written together">
  <header>
    {#if isAuthor(top, page)}
      <InPlace
        name="title:{id}"
        label="Title"
        value={page.title}
        maxlength={LIMITS.titleLength}
        required
        save={(title: string) => top.send({ type: 'file-page', page: id, title })}
      />
    {:else}<h2>{page.title}</h2>{/if}
  </header>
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
      <div>
        <TextEditor
          value={scribe.typist.text}
          folder={page.folder}
          shared={page}
          extensions={extensionsFor(scribe)}
          late={addLate}
        />
      </div>
    {/key}
  {:else if !text.problem}<p class="quiet" role="status">Loading…</p>{/if}
  {#if text.problem || objection}<Warning alert>{text.problem || objection}</Warning>{/if}
  {#if top.gm}<Margin {id} open bind:this={margin} />{/if}
  <footer>
    <MarkupHelp />
    <button class="button main" onclick={done}>Done</button>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  header {
    display: grid;
    padding-right: var(--space-10);
  }

  h2,
  header :global(input.field) {
    font-family: var(--font-display);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  footer {
    align-items: start;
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

  .margined div :global(.cm-editor) {
    height: clamp(160px, 36dvh, 520px);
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
