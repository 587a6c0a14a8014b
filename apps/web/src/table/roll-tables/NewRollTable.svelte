<!-- Puts a table into the editor, with a row for each result that is still to be written. -->
<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Dices from '@lucide/svelte/icons/dices';
  import Menu from '../../ui/Menu.svelte';
  import { putBlock } from '../journal/editing/edits.ts';

  const { view }: { view: EditorView | undefined } = $props();

  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

  const ROWS: [die: string, labels: (string | number)[]][] = [
    ...[4, 6, 8, 10, 12, 20].map((sides): [string, number[]] => [`d${sides}`, upTo(sides)]),
    ['2d6', upTo(12).slice(1)],
    ['d100', upTo(10).map((row) => `${row * 10 - 9}-${row * 10}`)],
  ];

  // A row needs no bar at its end, so the down arrow and End lead to the next result.
  function add(editor: EditorView, die: string, labels: (string | number)[]): void {
    const rows = labels.map((label) => `| ${label} | `);
    const { to } = editor.state.doc.lineAt(editor.state.selection.main.to);
    putBlock(editor, to, to, [`| ${die} | Result`, '| --- | ---', ...rows].join('\n'));
    const anchor = editor.state.selection.main.head - ['', ...rows.slice(1)].join('\n').length;
    editor.dispatch({ selection: { anchor }, scrollIntoView: true });
    // The menu gives the focus back to its button as it closes.
    requestAnimationFrame(() => editor.focus());
  }
</script>

<Menu
  label="Table to roll on"
  class="button bare"
  items={ROWS.map(([die, labels]) => ({
    label: die,
    detail: `${labels.length} rows`,
    choose: () => view && add(view, die, labels),
  }))}
>
  {#snippet trigger()}<Dices size={16} /> Table to roll on{/snippet}
</Menu>
