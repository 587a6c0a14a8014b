// The journal's folders, and the rows that show of them.
import { stepsOf } from '@dodeca/journal';
import { compareNames } from '@dodeca/protocol';
import type { Entry } from '../journal.svelte.ts';

export interface Folder {
  path: string;
  name: string;
  folders: Map<string, Folder>;
  pages: Entry[];
  /** Of pages, at any depth. */
  count: number;
}

export type Row = { key: string; depth: number } & (
  | { is: 'folder'; folder: Folder; open: boolean }
  | { is: 'page'; entry: Entry }
  /** The rest of a long folder. */
  | { is: 'more'; path: string; left: number }
);

const emptyFolder = (path: string, name: string): Folder => ({
  path,
  name,
  folders: new Map(),
  pages: [],
  count: 0,
});

/** `empty` are paths that are there though no page may be. */
export function treeOf(pages: Entry[], empty: string[] = []): Folder {
  const root = emptyFolder('', '');
  const reach = (path: string, added: number): Folder =>
    stepsOf(path).reduce((outer, name) => {
      const folder =
        outer.folders.get(name) ?? emptyFolder(outer.path ? `${outer.path}/${name}` : name, name);
      outer.folders.set(name, folder);
      folder.count += added;
      return folder;
    }, root);
  for (const entry of pages) reach(entry[1].folder, 1).pages.push(entry);
  for (const path of empty) reach(path, 0);
  return root;
}

const foldersIn = ({ folders }: Folder): Folder[] =>
  [...folders.values()].sort((a, b) => compareNames(a.name, b.name));

export const pathsIn = (folder: Folder): string[] => [
  folder.path,
  ...foldersIn(folder).flatMap(pathsIn),
];

interface Showing {
  isOpen(path: string): boolean;
  /** How many rows a folder has room for. */
  roomIn(path: string): number;
}

/** A closed folder is not even sorted. */
export function rowsOf(folder: Folder, showing: Showing, depth = 0): Row[] {
  const { path, pages, folders } = folder;
  const room = showing.roomIn(path);
  const left = folders.size + pages.length - room;
  const inner = foldersIn(folder).slice(0, room);
  pages.sort(([, a], [, b]) => compareNames(a.title, b.title));
  return [
    ...inner.flatMap((each): Row[] => {
      const open = showing.isOpen(each.path);
      const row: Row = { is: 'folder', key: `/${each.path}`, depth, folder: each, open };
      return open ? [row, ...rowsOf(each, showing, depth + 1)] : [row];
    }),
    ...pages
      .slice(0, room - inner.length)
      .map((entry): Row => ({ is: 'page', key: entry[0], depth, entry })),
    ...(left > 0 ? [{ is: 'more' as const, key: `+${path}`, depth, path, left }] : []),
  ];
}
