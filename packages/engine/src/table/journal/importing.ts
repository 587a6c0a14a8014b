// Taking in a folder of Markdown, for the first time or again.
import { type Filed, fileKeyOf, pageAt } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';
import type { Page } from '../../kernel/page.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { entriesOf, pageIn } from '../../kernel/volumes.ts';
import { mergeEdit } from '../texts/merge.ts';
import { isThere } from './access.ts';
import { AsFiles } from './as-files.ts';
import { journalEvents } from './events.ts';
import {
  keepText,
  newPage,
  type Pages,
  refuseAsFull,
  reworded,
  setPages,
  textOf,
  textsOf,
  type Wording,
  workedOn,
} from './pages.ts';

/** A file whose text is stored already. */
export interface Arrival {
  /** For its page, if that is new. */
  id: string;
  path: string;
  filed: Filed;
  wording: Wording;
}

/**
 * What became of a file. `clashed` has both versions of some lines. The last three leave the page as
 * it is: it is in the bin, or the party writes in it, or both versions do not fit in it.
 */
export type Fate = 'added' | 'unchanged' | 'updated' | 'clashed' | 'deleted' | 'shared' | 'full';

export interface Taken {
  path: string;
  fate: Fate;
  /** Others have its page, and can read what has changed. */
  seen: boolean;
}

type Match = [id: string, page: Page];

/** Each page goes to one file at most, by the first of these signs that they have in common. */
function matchesFor(
  arrivals: Arrival[],
  pages: Match[],
  asFiles: () => AsFiles,
): Map<Arrival, Match> {
  const matches = new Map<Arrival, Match>();
  const free = new Set(pages);
  function pair(
    ofFile: (file: Arrival) => string,
    ofPage: (match: Match) => string | undefined,
  ): void {
    if (free.size === 0 || matches.size === arrivals.length) return;
    const bySign = new Map([...free].map((match) => [ofPage(match), match]));
    for (const arrival of arrivals) {
      const match = matches.has(arrival) ? undefined : bySign.get(ofFile(arrival));
      if (match && free.delete(match)) matches.set(arrival, match);
    }
  }
  const keyOf = ({ path }: Arrival): string => fileKeyOf(path);
  pair(
    ({ path }) => path,
    ([, { imported }]) => imported?.path,
  );
  pair(keyOf, ([, { imported }]) => imported && fileKeyOf(imported.path));
  // The folder may be one that was exported from here.
  pair(keyOf, ([id]) => fileKeyOf(asFiles().paths.get(id) ?? ''));
  // A file may have been moved, if the folder is one that was imported before.
  if (matches.size > 0)
    pair(
      ({ wording }) => (wording.length > 0 ? wording.revision : ''),
      ([, page]) => page.imported?.revision,
    );
  return matches;
}

/** An editor may have changed these, and would seem to have changed every line. */
const evened = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/** Stands in for the text that two began from, so that a merge loses the lines of neither. */
function commonLines(a: string, b: string): string {
  const others = new Set(b.split('\n'));
  return a
    .split('\n')
    .filter((line) => others.has(line))
    .join('\n');
}

const hasBothChanged = ({ revision, imported }: Page, { wording }: Arrival): boolean =>
  new Set([revision, imported?.revision, wording.revision]).size === 3;

function merged(
  tx: Transaction,
  [id, page]: Match,
  file: Arrival,
  files: AsFiles,
): [Fate, Wording?] {
  const own = textOf(tx, page);
  const read = (version: Pick<Page, 'revision'>): string =>
    evened(files.readBack(id, own, textOf(tx, version)));
  const [stored, theirs] = [evened(own), read(file.wording)];
  const base = page.imported ? read(page.imported) : commonLines(stored, theirs);
  const { text, clashed } = mergeEdit({ base, stored, text: theirs });
  if (text === stored) return ['unchanged'];
  // It may be no more than a namesake, whose words are not for this page's readers.
  if (!page.imported && page.shownTo.length > 0) return ['added'];
  if (page.shared) return ['shared'];
  if (text.length > LIMITS.pageLength) return ['full'];
  return [clashed || !page.imported ? 'clashed' : 'updated', keepText(tx, text)];
}

function fateOf(
  tx: Transaction,
  match: Match,
  file: Arrival,
  asFiles: () => AsFiles,
): [Fate, Wording?] {
  const [, page] = match;
  if (page.binned) return ['deleted'];
  if (hasBothChanged(page, file)) return merged(tx, match, file, asFiles());
  if ([page.revision, page.imported?.revision].includes(file.wording.revision))
    return ['unchanged'];
  return page.shared ? ['shared'] : ['updated', file.wording];
}

/** It follows its file, unless it has been renamed or moved here. */
function following(tx: Transaction, page: Page, { path, filed }: Arrival): Page {
  if (!page.imported || page.imported.path === path) return page;
  const { title, folder } = pageAt(page.imported.path);
  // Readers would learn the new name.
  if (title !== page.title || folder !== page.folder || page.shownTo.length > 0) return page;
  return { ...page, ...filed, toldAt: tx.env.now() };
}

/** Which page each file goes to. It is settled for all of them at once, so that they can come a few at a time. */
export interface ImportPlan {
  matches: Map<Arrival, Match>;
  asFiles: () => AsFiles;
}

/** For the GM's journal. It refuses what would not fit as a whole. */
export function planImport({ state }: Transaction, arrivals: Arrival[]): ImportPlan {
  const own = entriesOf(state.room.pages).filter(
    ([, page]) => page.byGm && isThere(state.game, page),
  );
  const kept = own.filter(([, { binned }]) => !binned);
  let files: AsFiles | undefined;
  const asFiles = (): AsFiles => (files ??= new AsFiles(state, kept));
  const matches = matchesFor(arrivals, own, asFiles);

  const count = kept.length + arrivals.length - matches.size;
  let length = kept.reduce((sum, [, page]) => sum + page.length, 0);
  for (const file of arrivals)
    length += Math.max(0, file.wording.length - (matches.get(file)?.[1].length ?? 0));
  if (count > LIMITS.pages || length > LIMITS.journalLength) refuseAsFull(count, LIMITS.pages);
  return { matches, asFiles };
}

/** Some of a plan's files. `pictures` are the ids of stored ones, by their paths. */
export function importPages(
  tx: Transaction,
  { matches: planned, asFiles }: ImportPlan,
  arrivals: Arrival[],
  pictures: Record<string, string>,
): Taken[] {
  // A page may have been edited since the plan was made.
  const matches = new Map(
    arrivals.flatMap((file): [Arrival, Match][] => {
      const [id = ''] = planned.get(file) ?? [];
      const page = pageIn(tx.state.room.pages, id);
      return page?.byGm ? [[file, [id, page]]] : [];
    }),
  );
  // Asked for together, they are fetched together.
  textsOf(
    tx,
    [...matches].flatMap(([file, [, page]]) =>
      hasBothChanged(page, file)
        ? [page, page.imported ?? page, file.wording].map(({ revision }) => revision)
        : [],
    ),
  );

  const changed: Pages = {};
  const taken = arrivals.map((file): Taken => {
    const { path, filed, wording } = file;
    const [match, imported] = [matches.get(file), { path, revision: wording.revision }];
    const [fate, words] = match ? fateOf(tx, match, file, asFiles) : ['added' as const];
    if (!match || fate === 'added') {
      changed[file.id] = Object.assign(newPage(tx, Object.assign({}, filed, wording)), {
        imported,
      });
      return { path, fate, seen: false };
    }
    const [id, page] = match;
    const isNews = page.imported?.path !== path || page.imported.revision !== imported.revision;
    if (words || (fate === 'unchanged' && isNews)) {
      const now = words ? reworded(tx, workedOn(page), words) : page;
      changed[id] = { ...following(tx, now, file), imported };
    }
    const isTold = words !== undefined && words.told !== page.told;
    return { path, fate, seen: isTold && page.shownTo.length > 0 };
  });
  setPages(tx, changed);
  attach(tx, pictures);
  return taken;
}

function attach(tx: Transaction, arrived: Record<string, string>): void {
  const { attachments } = tx.state.room;
  const news = Object.entries(arrived).filter(([path, id]) => attachments[path] !== id);
  const keys = new Set(news.map(([path]) => fileKeyOf(path)));
  const respelt = Object.keys(attachments).flatMap((path) =>
    keys.has(fileKeyOf(path)) && !(path in arrived) ? [[path, null] as const] : [],
  );
  const pictures = Object.fromEntries([...respelt, ...news]);
  if (news.length > 0) tx.emit(journalEvents, { type: 'attached', pictures });
}
