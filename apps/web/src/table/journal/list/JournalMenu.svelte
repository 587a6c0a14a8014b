<!-- What can be done with the journal as a whole. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Upload from '@lucide/svelte/icons/upload';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Later from '../../../ui/Later.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { dropped } from '../markdown/folders.ts';
  import { importingAt } from '../markdown/importing.svelte.ts';

  /** `first` are the panel's own. */
  const { first = [] }: { first?: MenuItem[] } = $props();

  const top = useTabletop();
  const importing = importingAt(top.session);

  let exporting = $state(false);
  let making = $state(false);

  const PARTY = {
    label: 'New page for the party',
    icon: UsersRound,
    choose: () => (making = true),
  };
  const IMPORT = {
    label: 'Import Markdown',
    icon: Upload,
    choose: () => (importing.watched = true),
  };
  const EXPORT = { label: 'Export as Markdown', icon: Download, choose: () => (exporting = true) };

  const items = $derived<MenuItem[]>([PARTY, ...first, ...(top.gm ? [IMPORT] : []), EXPORT]);

  function hover(event: DragEvent): void {
    if (importing.watched) event.preventDefault();
  }

  /** Ahead of the map, which takes whatever else is dropped. Another dialog may want it for itself. */
  function take(event: DragEvent): void {
    const isFree = importing.watched || !document.querySelector('[role="dialog"]');
    const source = top.gm && isFree ? dropped(event.dataTransfer) : null;
    if (source || importing.watched) event.preventDefault();
    if (source) void importing.start(top.session, source);
  }
</script>

<svelte:window ondragover={hover} ondropcapture={take} />

<Menu label="Journal menu" class="button bare square" {items} listed>
  {#snippet trigger()}<Ellipsis size={18} />{/snippet}
</Menu>

<Dialog bind:open={making} title={PARTY.label}>
  <Later
    load={() => import('../together/PartyPageForm.svelte')}
    props={{ close: () => (making = false) }}
  />
</Dialog>
<Dialog bind:open={importing.watched} title={IMPORT.label} width={480}>
  <Later load={() => import('../markdown/ImportMarkdown.svelte')} />
</Dialog>
<Dialog bind:open={exporting} title={EXPORT.label}>
  <Later
    load={() => import('../markdown/ExportMarkdown.svelte')}
    props={{ close: () => (exporting = false) }}
  />
</Dialog>
