<!-- A field for a page's Markdown, which completes links. -->
<script lang="ts">
  import { acceptCompletion, autocompletion, closeCompletion } from '@codemirror/autocomplete';
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { type Extension, Prec, Transaction } from '@codemirror/state';
  import { EditorView, keymap, placeholder } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { linkCompletion } from './completion.ts';
  import { highlighting } from './highlighting.ts';
  import { useJournal } from './journal.svelte.ts';

  interface Props {
    /** It follows the typing. A change from outside replaces the text. */
    value: string;
    /** Where the page lies, which its links start from. */
    folder: string;
    /** They are read once. */
    extensions?: Extension;
    view?: EditorView;
  }

  let { value = $bindable(), folder, extensions = [], view = $bindable() }: Props = $props();
  const journal = useJournal();

  /** The value that the editor has. Its own text may differ from that in the ends of lines. */
  let held = untrack(() => value);

  const own: Extension = [
    history(),
    highlighting,
    autocompletion({
      override: [linkCompletion({ journal, folder: () => folder })],
      icons: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
    }),
    keymap.of([...defaultKeymap, ...historyKeymap, { key: 'Tab', run: acceptCompletion }]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      'aria-label': 'Text',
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

  /** It would close the dialog too. */
  const escape = Prec.highest(
    keymap.of([{ key: 'Escape', run: closeCompletion, stopPropagation: true }]),
  );

  const mount = (parent: HTMLElement): (() => void) =>
    untrack(() => {
      const made = new EditorView({ parent, doc: held, extensions: [escape, extensions, own] });
      view = made;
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

<div {@attach mount}></div>

<style>
  div :global {
    .cm-editor {
      height: clamp(200px, 48dvh, 640px);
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
