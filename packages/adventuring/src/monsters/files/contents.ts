// What a file holds, before anything is known of the game that it is for.
import { NOT_UTF8, textOfFile } from '../../text-file.ts';
import { MONSTER_LIMITS } from '../own-monsters.ts';
import { FILE_BYTES, type SheetRows, tidy, Unreadable } from './reading.ts';
import { csvRows, type Likeness } from './table.ts';

/** The bytes of a CSV or JSON file, or the sheets of a workbook. */
export type MonsterFile = Uint8Array | SheetRows[];

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A CSV file's title may start with a bracket too, as in "[Level 2]". */
const LIKE_JSON = /^\s*(?:\{|\[\s*[{[\]"\d]|\/[/*])/;

/** Text that was copied from a chat comes in a Markdown fence. Its lines keep their numbers. */
const unfenced = (text: string): string =>
  text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;

function textOf(bytes: Uint8Array): string {
  if (bytes.length > FILE_BYTES) {
    throw new Unreadable(
      `The file is larger than ${MONSTER_LIMITS.fileMegabytes} MB. Split it into smaller files.`,
    );
  }
  const written = textOfFile(bytes);
  if (written === null)
    throw new Unreadable(`${NOT_UTF8} (“CSV UTF-8” in Excel), or bring the .xlsx workbook itself.`);
  // Old Windows tools end a file with Ctrl-Z.
  return unfenced(written.replace(/\r\r?\n|\r/g, '\n').replace(/\p{Cc}$/u, '\n'));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position && ` at line ${text.slice(0, Number(position)).split('\n').length}`;
    const detail = tidy(cause.replace(/ in JSON at.*| is not valid JSON|\p{Cc}/gu, ' '));
    throw new Unreadable(`The file is not valid JSON${line ?? ''}: ${detail}.`);
  }
}

export function contentsOf(
  file: MonsterFile,
  likeness: Likeness,
): { json: unknown } | { sheets: SheetRows[] } {
  if (Array.isArray(file)) return { sheets: file };
  const text = textOf(file);
  return LIKE_JSON.test(text)
    ? { json: parse(text) }
    : { sheets: [{ name: '', hidden: false, rows: csvRows(text, likeness) }] };
}
