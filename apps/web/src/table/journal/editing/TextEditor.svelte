<!-- A field for a page's Markdown, which completes links and takes pictures. -->
<script lang="ts">
  import {
    acceptCompletion,
    autocompletion,
    closeCompletion,
    completionKeymap,
    completionStatus,
    startCompletion,
  } from '@codemirror/autocomplete';
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { type Extension, Prec, Transaction } from '@codemirror/state';
  import { EditorView, keymap, placeholder, tooltips } from '@codemirror/view';
  import { secretsIn } from '@dodeca/journal';
  import { PICTURE_TYPES } from '@dodeca/maps';
  import { type ListedPage, spotAddress, thingAddress } from '@dodeca/protocol';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import Link from '@lucide/svelte/icons/link';
  import { tick, untrack } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
  import FilePick from '../../../ui/FilePick.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import { isKnown } from '../as-players.ts';
  import NewRollTable from '../../roll-tables/NewRollTable.svelte';
  import { linkCompletion } from './completion.ts';
  import { beginLink, makeSecret, put, putBlock } from './edits.ts';
  import { highlighting } from './highlighting.ts';
  import { useJournal } from '../journal.svelte.ts';
  import { pickSpot } from '../pick-spot.ts';
  import { uploadPicture } from '../pictures.ts';
  import { useThings } from '../things.svelte.ts';

  interface Props {
    /** It follows the typing. A change from outside replaces the text. */
    value: string;
    /** Where the page lies, which its links start from. */
    folder: string;
    /** The page, if others write in it too. It is then offered nothing that is kept from them. */
    shared?: ListedPage;
    /** They are read once. */
    extensions?: Extension;
    view?: EditorView;
    uploads?: Uploads;
    /** Takes the Markdown of a picture whose upload has outlasted the editor. */
    late?: (markup: string) => void;
  }

  let {
    value = $bindable(),
    folder,
    shared,
    extensions = [],
    view = $bindable(),
    uploads = new Uploads(),
    late,
  }: Props = $props();
  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const [journal, things] = [useJournal(), useThings()];

  // A list that was opened at once lacks them.
  void things.gather().then(() => view && completionStatus(view.state) && startCompletion(view));

  let problem = $state('');

  /** The value that the editor has. Its own text may differ from that in the ends of lines. */
  let held = untrack(() => value);

  /** The editor is closed meanwhile, and the next one puts the link in. */
  async function linkToSpot(words: string): Promise<void> {
    const [was, at] = [panels.page, view?.state.selection.main.head ?? 0];
    // By then the draft is stored.
    await tick();
    const spot = await pickSpot(desk, panels, `Click the spot that “${words}” leads to.`);
    const markup = spot ? `[${words}](${spotAddress(spot)})` : '';
    panels.page = was && { ...was, link: { at, markup } };
  }

  async function addPicture(file: File): Promise<void> {
    const [editor, keep] = [view, late];
    const reply = await uploads.send(file, (options) => uploadPicture(top.session, file, options));
    problem = reply?.ok === false ? reply.reason : '';
    if (!reply?.ok || !editor) return;
    const { to } = editor.state.selection.main;
    if (editor.dom.isConnected) putBlock(editor, to, to, reply.body);
    else keep?.(reply.body);
  }

  /** The map would otherwise take a pasted or dropped picture for a new scene. */
  function takeFile(event: Event, files: FileList | undefined): void {
    const file = files?.[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void addPicture(file);
  }

  const isOpen = (address: string): boolean =>
    !top.gm || isKnown(top, address) || things.openToAll.includes(address);

  const sources = {
    top,
    journal,
    things: () => things.all.filter((thing) => !shared || isOpen(thingAddress(thing))),
    shared: () => shared,
    folder: () => folder,
    pickSpot: (words: string) => void linkToSpot(words),
  };

  const own: Extension = [
    history(),
    highlighting,
    autocompletion({
      override: [linkCompletion(sources)],
      icons: false,
      defaultKeymap: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
    }),
    keymap.of([...defaultKeymap, ...historyKeymap, { key: 'Tab', run: acceptCompletion }]),
    // The dialog cuts off what reaches past it.
    tooltips({
      tooltipSpace: ({ dom }) => (dom.closest('[role="dialog"]') ?? dom).getBoundingClientRect(),
    }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      'aria-label': 'Text',
      'data-autofocus': '',
      spellcheck: 'true',
      autocapitalize: 'sentences',
      autocorrect: 'on',
    }),
    placeholder('# Heading, **bold**, > read aloud, - list, [[a link]]'),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions.some((each) => each.isUserEvent('given')))
        value = held = state.doc.toString();
    }),
  ];

  /** Escape closes the list if one shows, and otherwise is left to the dialog. */
  const listKeys = Prec.highest(
    keymap.of([
      ...completionKeymap.filter(({ key }) => key !== 'Escape'),
      {
        key: 'Escape',
        run: (editor) => completionStatus(editor.state) === 'active' && closeCompletion(editor),
        stopPropagation: true,
      },
    ]),
  );

  const mount = (parent: HTMLElement): (() => void) =>
    untrack(() => {
      const made = new EditorView({ parent, doc: held, extensions: [listKeys, extensions, own] });
      // A key pressed before the front matter would make it part of the text, for readers too.
      const [first] = secretsIn(made.state.doc.toString());
      if (first?.kind === 'properties') made.dispatch({ selection: { anchor: first.to } });
      const { link, ...page } = panels.page ?? { id: '' };
      view = made;
      if (link) {
        put(made, { from: Math.min(link.at, made.state.doc.length), insert: link.markup });
        panels.page = page;
      }
      if (!document.activeElement?.matches('input')) made.focus();
      return () => made.destroy();
    });

  $effect(() => {
    if (!view || value === held) return;
    held = value;
    const insert = view.state.toText(held);
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: Math.min(view.state.selection.main.head, insert.length) },
      annotations: [Transaction.userEvent.of('given'), Transaction.addToHistory.of(false)],
    });
  });
</script>

<div class="tools" role="group" aria-label="Writing tools">
  <button type="button" class="button bare" onclick={() => view && beginLink(view)}>
    <Link size={16} /> Link
  </button>
  {#if top.gm ?? !shared}
    <button type="button" class="button bare" onclick={() => view && makeSecret(view)}>
      <EyeOff size={16} />
      {top.gm ? 'GM only' : 'Secret'}
    </button>
  {/if}
  <FilePick accept={PICTURE_TYPES} take={(file: File) => void addPicture(file)}>
    <ImageUp size={16} /> Add a picture
  </FilePick>
  <NewRollTable {view} />
</div>
<div
  role="presentation"
  onpastecapture={(event: ClipboardEvent) => takeFile(event, event.clipboardData?.files)}
  ondropcapture={(event: DragEvent) => takeFile(event, event.dataTransfer?.files)}
  {@attach mount}
></div>
{#if problem}<Warning alert>{problem}</Warning>{/if}
<Progress {uploads} />

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: var(--space-1);
  }

  div.tools > :global(.button.button) {
    padding: 0 10px;
    background: none;
    color: var(--ink-2);
  }

  div :global {
    .cm-editor {
      height: clamp(180px, 100dvh - 380px, 640px);
      border: 1px solid var(--ink-2);
      border-radius: var(--radius-md);
      background: #fffaf0;
      font-size: var(--text-base);
    }

    .cm-editor.cm-focused {
      outline: 2px solid var(--ink);
      outline-offset: 2px;
    }

    .cm-editor .cm-scroller {
      font-family: inherit;
      line-height: 1.5;
    }

    .cm-editor .cm-content {
      padding: var(--space-3) 6px;
      outline: none;
    }

    .cm-editor .cm-placeholder {
      color: var(--ink-2);
    }

    .cm-heading {
      font-weight: 700;
    }

    .cm-link {
      color: var(--ink-good);
    }

    .cm-secret {
      border-bottom: 1px dashed var(--ink-2);
      background: var(--paper-2);
    }

    .cm-editor .cm-tooltip {
      overflow: hidden;
      border: 0;
      border-radius: var(--radius-md);
      background: var(--raised);
      box-shadow: var(--shadow-float);
      color: var(--text);
    }

    .cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul {
      max-width: min(420px, 90vw);
      max-height: calc(5.5 * var(--touch));
      font-family: inherit;
    }

    .cm-editor .cm-tooltip.cm-tooltip-autocomplete > ul > li {
      padding: 0 var(--space-3);
      line-height: var(--touch);
    }

    .cm-editor .cm-tooltip-autocomplete ul li[aria-selected] {
      background: var(--gold-wash);
      box-shadow: inset 3px 0 var(--gold);
      color: inherit;
    }

    .cm-editor .cm-completionDetail {
      color: var(--text-2);
      font-size: var(--text-xs);
      font-style: normal;
    }
  }
</style>
