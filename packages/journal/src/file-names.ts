// Between pages and the files of a folder.
import { type Filed, filedAt, stepsOf, withoutEnding } from './names.ts';

/** The title and the folder of the page that a file gives. */
export function pageAt(path: string): Filed {
  const plain = path.normalize('NFC').replace(/\p{Cc}+/gu, ' ');
  const { title, folder } = filedAt(plain);
  const steps = stepsOf(folder).map((step) => step.replace(/^[\s.]+/, '').trimEnd());
  return {
    title: withoutEnding(title).trim() || 'Untitled',
    folder: steps.filter(Boolean).join('/'),
  };
}

/** Paths with the same key would be one file on Windows or a Mac. */
export const fileKeyOf = (path: string): string => path.normalize('NFC').toLowerCase();

/** A file system takes 255, and a number and an ending have to fit too. */
const NAME_BYTES = 240;
const TO_FULL_WIDTH = 0xfee0;

const bytesIn = (sign: string): number =>
  1 + [0x7f, 0x7ff, 0xffff].filter((last) => (sign.codePointAt(0) ?? 0) > last).length;

/** A sign that a file system or a link would trip on becomes its full-width twin, which reads the same. */
function fileNameFor(name: string): string {
  const twinned = name
    .replace(/[<>:"/\\|?*#^[\]]|^\./g, (sign) =>
      String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH),
    )
    .replace(/^(?:con|prn|aux|nul|com\d|lpt\d|__macosx)(?=\.|$)/i, '$&_');
  let [kept, bytes] = ['', 0];
  for (const sign of twinned) if ((bytes += bytesIn(sign)) <= NAME_BYTES) kept += sign;
  return kept.trimEnd();
}

/** Windows would drop a dot from its end. */
export const folderNameFor = (name: string): string => fileNameFor(name).replace(/\.$/, '．');

/** `from` is the path of the file that it was imported from. */
export type ToFile = Filed & { from: string | undefined };

/** Where each page goes. One that lies where it was imported keeps its file, to the letter. */
export function filePathsOf(pages: [id: string, page: ToFile][]): Map<string, string> {
  const [paths, taken] = [new Map<string, string>(), new Set<string>()];
  const spellings = new Map<string, string>();
  for (const [id, { from, title, folder }] of pages) {
    const came = pageAt(from ?? '');
    if (from === undefined || came.title !== title || came.folder !== folder) continue;
    paths.set(id, from);
    taken.add(fileKeyOf(from));
    spellings.set(folder, filedAt(from).folder);
  }
  for (const [id, { title, folder }] of pages) {
    if (paths.has(id)) continue;
    const within = spellings.get(folder) ?? stepsOf(folder).map(folderNameFor).join('/');
    const stem = (within && `${within}/`) + fileNameFor(title);
    let path = `${stem}.md`;
    for (let number = 2; taken.has(fileKeyOf(path)); number++) path = `${stem} ${number}.md`;
    paths.set(id, path);
    taken.add(fileKeyOf(path));
  }
  return paths;
}
