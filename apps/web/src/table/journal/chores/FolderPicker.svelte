<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import { canGoInto, joined, moveInto, type Subject } from '../filing.ts';
  import { useJournal } from '../journal.svelte.ts';
  import Picker from './Picker.svelte';
  import { pathsIn, treeOf } from '../list/tree.ts';

  const { subject, close }: { subject: Subject; close: () => void } = $props();
  const [top, journal] = [useTabletop(), useJournal()];

  const paths = $derived(pathsIn(treeOf(journal.own, journal.madeFolders.all)));

  const into = (path: string, label: string, icon = Folder): MenuItem[] =>
    canGoInto(journal, subject, path)
      ? [
          {
            label,
            icon,
            choose: () => void moveInto(top, journal, subject, path).then((ok) => ok && close()),
          },
        ]
      : [];

  const made = (path: string): MenuItem[] =>
    paths.includes(path) ? [] : into(path, `New folder: ${path}`, FolderPlus);
</script>

<Picker
  label="Find or name a folder"
  items={paths.flatMap((path) => into(path, path.replaceAll('/', ' / ') || 'No folder'))}
  last={(typed: string) => made(joined(typed))}
/>
