// Moving, renaming and deleting pages and folders.
import { filedAt, isWithin, stepsOf } from '@dodeca/journal';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import type { Entry, Journal } from './journal.svelte.ts';

export type Subject = { page: string } | { folder: string };

/** As the server would keep it. */
export const joined = (...paths: string[]): string =>
  stepsOf(paths.join('/').replaceAll('\\', '/'))
    .map((name) => name.replace(/^[\s.]+/, '').trimEnd())
    .filter(Boolean)
    .join('/');

export const pagesIn = ({ own }: Journal, folder: string): Entry[] =>
  own.filter(([, page]) => isWithin(page.folder, folder));

export const binPages = async (top: Tabletop, pages: string[], on: boolean): Promise<boolean> =>
  (await top.send({ type: 'bin-pages', pages, on })).ok;

export async function deletePages(top: Tabletop, pages: string[], name: string): Promise<boolean> {
  if (!(await binPages(top, pages, true))) return false;
  const offer = { label: 'Undo', take: () => void binPages(top, pages, false) };
  notices.show({ text: `${name} is in the bin.`, tone: 'plain', offer });
  return true;
}

/** With null, it only forgets the empty folders in it. */
export function remakeFolders({ madeFolders }: Journal, from: string, to: string | null): void {
  madeFolders.set(
    madeFolders.all.flatMap((path) => {
      if (!isWithin(path, from)) return path;
      return to === null ? [] : joined(to, path.slice(from.length));
    }),
  );
}

export async function moveFolder(
  top: Tabletop,
  journal: Journal,
  { from, to }: { from: string; to: string },
): Promise<boolean> {
  const isEmpty = pagesIn(journal, from).length === 0;
  if (!isEmpty && !(await top.send({ type: 'move-folder', from, to })).ok) return false;
  remakeFolders(journal, from, to);
  return true;
}

export const canGoInto = (journal: Journal, subject: Subject, folder: string): boolean =>
  'page' in subject
    ? journal.page(subject.page)?.folder !== folder
    : !isWithin(folder, subject.folder) && filedAt(subject.folder).folder !== folder;

export async function moveInto(
  top: Tabletop,
  journal: Journal,
  subject: Subject,
  folder: string,
): Promise<boolean> {
  if ('page' in subject) return (await top.send({ type: 'file-page', ...subject, folder })).ok;
  const to = joined(folder, filedAt(subject.folder).title);
  return moveFolder(top, journal, { from: subject.folder, to });
}
