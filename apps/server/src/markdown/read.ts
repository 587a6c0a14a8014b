// The one reader of vaults, for an import and for `dodeca journal`.
import { isUtf8 } from 'node:buffer';
import { Directory, type Filed, filedAt, linksIn, pageAt } from '@dodeca/journal';
import { BadMap } from '@dodeca/maps';
import { isImported, LIMITS, VAULT_FILES } from '@dodeca/protocol';
import { BadVault, Unreadable, type VaultFile } from './vault.ts';
import { inFigures, lineAbout } from './words.ts';

/** A page's limit is in characters, and one takes at most this many bytes. */
const BYTES_A_CHARACTER = 3;
const AT_ONCE = { pages: 16, pictures: 2 };
const EXAMPLES = 3;

/** Is given each file as it is read, so that no more than a few are in memory. */
export interface Keeper {
  page(path: string, filed: Filed, text: string): void;
  /** Throws `BadMap` for one that cannot be shown. */
  picture(path: string, bytes: Buffer): Promise<unknown>;
  report(share: number): void;
}

export interface VaultReading {
  /** With the paths of the pages and the pictures that each one's links mean. */
  pages: { path: string; links: string[]; pictures: string[] }[];
  pictures: number;
  warnings: string[];
}

/** A file that has been read, with the targets of its links. */
interface Read extends Filed {
  path: string;
  targets: string[];
}

/** Why files were left out, as it is said of one and of many. */
const FAULTS = {
  large: ['page is over 1 MB, and was left out', 'pages are over 1 MB, and were left out'],
  bytes: [
    'page is not UTF-8 text, and was left out',
    'pages are not UTF-8 text, and were left out',
  ],
  name: [
    'file has too long a name, and was left out',
    'files have too long names, and were left out',
  ],
  unreadable: ['file cannot be read, and was left out', 'files cannot be read, and were left out'],
  heavy: [
    `picture is over ${LIMITS.pictureMegabytes} MB, and was left out`,
    `pictures are over ${LIMITS.pictureMegabytes} MB, and were left out`,
  ],
  damaged: ['picture is damaged or too large to show', 'pictures are damaged or too large to show'],
} as const;

type Fault = keyof typeof FAULTS;

async function inLanes<Item>(
  items: Item[],
  lanes: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = items.toReversed();
  const lane = async (): Promise<void> => {
    try {
      for (let item; (item = waiting.pop());) await work(item);
    } finally {
      waiting.length = 0;
    }
  };
  // The zip must not be closed under the others when one fails.
  for (const end of await Promise.allSettled(Array.from({ length: lanes }, lane)))
    if (end.status === 'rejected') throw end.reason;
}

function refuseOver(count: number, most: number, what: string): void {
  if (count > most)
    throw new BadVault(
      `It has more than ${inFigures(most)} ${what}, which is the most that a journal can hold.`,
    );
}

function linked(pages: Read[], pictures: string[]): Pick<VaultReading, 'pages' | 'warnings'> {
  const ofPages = new Directory(pages.map((page) => [page.path, page]));
  const ofPictures = new Directory(pictures.map((path) => [path, filedAt(path)]));
  const dangling: string[] = [];
  const found = pages.map(({ path, folder, targets }) => {
    const [links, shown] = [new Set<string>(), new Set<string>()];
    for (const target of targets) {
      const picture = ofPictures.find(target, folder);
      const meant = picture ?? ofPages.find(target, folder);
      if (meant === null) dangling.push(target);
      else (picture ? shown : links).add(meant);
    }
    return { path, links: [...links], pictures: [...shown] };
  });
  const count = dangling.length === 1 ? '1 link leads' : `${inFigures(dangling.length)} links lead`;
  const examples = [...new Set(dangling)].slice(0, EXAMPLES).join(', ');
  const line = `${count} to no page or picture of this folder, such as ${examples}.`;
  return { pages: found, warnings: dangling.length > 0 ? [line] : [] };
}

export async function readVault(all: VaultFile[], keeper: Keeper): Promise<VaultReading> {
  const files = all.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const texts = files.filter(({ path }) => VAULT_FILES.page.test(path));
  const pictures = files.filter(({ path }) => VAULT_FILES.picture.test(path));
  if (texts.length === 0) throw new BadVault('It holds no Markdown: no file’s name ends in .md.');
  refuseOver(texts.length, LIMITS.pages, 'pages');
  refuseOver(pictures.length, LIMITS.vaultPictures, 'pictures');

  const [pages, kept] = [new Map<VaultFile, Read>(), [] as string[]];
  const faults = new Map<VaultFile, Fault>();
  let [length, done] = [0, 0];

  async function readPage(file: VaultFile, filed: Filed): Promise<Fault | null> {
    if (file.size > BYTES_A_CHARACTER * LIMITS.pageLength) return 'large';
    const bytes = await file.read();
    if (!isUtf8(bytes) || bytes.includes(0)) return 'bytes';
    const text = bytes.toString();
    if (text.length > LIMITS.pageLength) return 'large';
    refuseOver((length += text.length), LIMITS.journalLength, 'characters');
    const targets = linksIn(text).flatMap(({ kind, target }) => (kind === 'file' && target) || []);
    pages.set(file, { ...filed, path: file.path, targets });
    keeper.page(file.path, filed, text);
    return null;
  }

  async function readPicture({ path, size, read }: VaultFile): Promise<Fault | null> {
    if (size > LIMITS.pictureMegabytes * 2 ** 20) return 'heavy';
    const bytes = await read();
    kept.push(path);
    await keeper.picture(path, bytes);
    return null;
  }

  const noting =
    (read: typeof readPage) =>
    async (file: VaultFile): Promise<void> => {
      const filed = pageAt(file.path);
      const isLong =
        filed.title.length > LIMITS.titleLength || filed.folder.length > LIMITS.folderLength;
      const fault = isLong
        ? 'name'
        : await read(file, filed).catch((error: unknown): Fault => {
            if (error instanceof BadMap) return 'damaged';
            if (error instanceof Unreadable) return 'unreadable';
            throw error;
          });
      if (fault) faults.set(file, fault);
      keeper.report((done += file.size + 1) / whole);
    };
  const whole = [...texts, ...pictures].reduce((sum, { size }) => sum + size + 1, 0);
  await inLanes(texts, AT_ONCE.pages, noting(readPage));
  await inLanes(pictures, AT_ONCE.pictures, noting(readPicture));

  const pathsOf = (passes: (file: VaultFile) => boolean): string[] =>
    files.filter(passes).map(({ path }) => path);
  const others = pathsOf(({ path }) => !isImported(path));
  const links = linked(
    texts.flatMap((file) => pages.get(file) ?? []),
    kept,
  );
  const warnings = [
    ...Object.entries(FAULTS).flatMap(([fault, [one, many]]) =>
      lineAbout(
        pathsOf((file) => faults.get(file) === fault),
        one,
        many,
      ),
    ),
    ...lineAbout(
      others,
      'file is neither Markdown nor a picture, and was left out',
      'files are neither Markdown nor pictures, and were left out',
      EXAMPLES,
    ),
    ...links.warnings,
  ];
  return { pages: links.pages, pictures: kept.length, warnings };
}
