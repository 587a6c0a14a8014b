// An author's pages as a folder of Markdown.
import {
  Directory,
  filedAt,
  filePathsOf,
  type Link,
  linksIn,
  pageAt,
  relinked,
  stepsOf,
  withLinks,
} from '@dodeca/journal';
import { pictureIn } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import type { TableState } from '../../kernel/state.ts';
import { pageIn } from '../../kernel/volumes.ts';
import { directoriesFor, findIn } from './access.ts';

/** Of a picture that was uploaded into a page. */
export const picturePathOf = (id: string): string => `pictures/${id}.webp`;

const swapped = (text: string, swaps: [string, string][]): string => {
  const others = new Map(swaps);
  if (others.size === 0) return text;
  return withLinks(text, ({ from, to }) => others.get(text.slice(from, to)) ?? null);
};

export class AsFiles {
  /** By the pages' ids. */
  readonly paths: ReadonlyMap<string, string>;
  readonly #state: TableState;
  #directory: Directory | undefined;

  constructor(state: TableState, pages: [string, Page][]) {
    this.#state = state;
    this.paths = filePathsOf(
      pages.map(([id, { title, folder, imported }]) => [
        id,
        { title, folder, from: imported?.path },
      ]),
    );
  }

  /** A page's text with links that work among the files. An untouched one is left as it came. */
  written(id: string, text: string): string {
    return swapped(text, this.#swapsIn(id, text));
  }

  /** The other way: `file` with those of its links put back that `written` changes in `text`. */
  readBack(id: string, text: string, file: string): string {
    return swapped(
      file,
      this.#swapsIn(id, text).map(([here, there]) => [there, here]),
    );
  }

  #swapsIn(id: string, text: string): [here: string, there: string][] {
    const page = pageIn(this.#state.room.pages, id);
    if (!page || (!page.shared && page.revision === page.imported?.revision)) return [];
    const { folder } = filedAt(this.paths.get(id) ?? '');
    return linksIn(text).flatMap((link) => {
      const target = this.#targetFor(link, page, folder);
      return target ? [[text.slice(link.from, link.to), relinked(link, target, true)]] : [];
    });
  }

  /** Null if the link will do as it is. */
  #targetFor({ kind, target }: Link, page: Page, folder: string): string | null {
    if (kind !== 'file') {
      const picture = pictureIn(target);
      return picture && '../'.repeat(stepsOf(folder).length) + picturePathOf(picture);
    }
    const meant = findIn(directoriesFor(this.#state, page), page, target);
    this.#directory ??= new Directory([...this.paths].map(([id, path]) => [id, pageAt(path)]));
    const isFound = !meant || this.#directory.find(target, folder) === meant;
    return isFound ? null : this.#directory.targetFor(meant, folder);
  }
}
