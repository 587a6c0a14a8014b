import type { Page } from '@dodeca/engine';
import type { StoredFile } from '@dodeca/store';

export const TEXTS = 'texts/';

/** A page's text is stored as a file of its table, named by its revision. */
export const textFiles = (texts: ReadonlyMap<string, string> = new Map()): StoredFile[] =>
  [...texts].map(([revision, text]) => ({ name: TEXTS + revision, bytes: Buffer.from(text) }));

/** All the files that a page needs for its texts. */
export const textNamesOf = (page: Page): string[] =>
  [page, page.imported, { revision: page.margin }, ...(page.earlier ?? [])].flatMap((text) =>
    text?.revision ? TEXTS + text.revision : [],
  );
