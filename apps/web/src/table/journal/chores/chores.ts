// What the menus of a page and of a folder offer their author.
import { filedAt } from '@dodeca/journal';
import { counted } from '@dodeca/protocol';
import Eye from '@lucide/svelte/icons/eye';
import FolderInput from '@lucide/svelte/icons/folder-input';
import History from '@lucide/svelte/icons/history';
import Pin from '@lucide/svelte/icons/pin';
import Trash2 from '@lucide/svelte/icons/trash-2';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { MenuItem } from '../../../ui/menu-item.ts';
import { deletePages, pagesIn, remakeFolders, type Subject } from '../filing.ts';
import type { Entry, Journal } from '../journal.svelte.ts';

/** One that needs a dialog. */
export type Chore = Subject & { form: 'Show' | 'Move' | 'Pin' | 'Earlier versions'; name: string };

type Begin = (chore: Chore) => void;

export function pageItems(
  top: Tabletop,
  [page, { title: name }]: Entry,
  begin: Begin,
  deleted?: () => void,
): MenuItem[] {
  const opens = (form: Chore['form']) => (): void => begin({ form, page, name });
  return [
    { label: 'Show to…', icon: Eye, choose: opens('Show') },
    { label: 'Move to…', icon: FolderInput, choose: opens('Move') },
    { label: 'Pin to…', icon: Pin, choose: opens('Pin') },
    { label: 'Earlier versions', icon: History, choose: opens('Earlier versions') },
    {
      label: 'Delete',
      icon: Trash2,
      choose: () => void deletePages(top, [page], name).then((ok) => ok && deleted?.()),
    },
  ];
}

export function folderItems(
  top: Tabletop,
  journal: Journal,
  { path: folder, count }: { path: string; count: number },
  begin: Begin,
): MenuItem[] {
  const name = filedAt(folder).title;
  const opens = (form: Chore['form']) => (): void => begin({ form, folder, name });
  async function remove(): Promise<void> {
    const pages = pagesIn(journal, folder).map(([id]) => id);
    if (pages.length === 0 || (await deletePages(top, pages, name)))
      remakeFolders(journal, folder, null);
  }
  return [
    { label: 'Show to…', icon: Eye, disabled: count === 0, choose: opens('Show') },
    { label: 'Move to…', icon: FolderInput, choose: opens('Move') },
    {
      label: 'Delete',
      detail: count > 0 ? `With its ${counted(count, 'page')}` : undefined,
      icon: Trash2,
      choose: () => void remove(),
    },
  ];
}
