// What the files in a zip are called.
import { isUtf8 } from 'node:buffer';
import { type Entry, getFileNameLowLevel } from 'yauzl';

const UTF_8 = 0x800;

/** A Mac and Linux write UTF-8 without saying so, and Windows may write backslashes. */
export function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF_8 : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

export const climbsOut = (name: string): boolean =>
  /^\/|^[a-z]:\/|(?:^|\/)\.\.(?:\/|$)/i.test(name);

export const pathIn = (name: string): string =>
  name
    .split('/')
    .filter((step) => step !== '' && step !== '.')
    .join('/');

export const isHidden = (path: string): boolean => /(?:^|\/)(?:\.|__MACOSX(?:\/|$))/.test(path);

/** The one folder that is round everything, with its slash, or else nothing. */
export function wrapperOf(paths: string[]): string {
  // Obsidian keeps its settings at the top of a vault, so a folder beside them is part of that.
  const counted = paths.filter((path) => !isHidden(path) || path.startsWith('.obsidian/'));
  const [first = ''] = counted;
  const wrapper = first.slice(0, first.indexOf('/') + 1);
  return counted.every((path) => path.startsWith(wrapper)) ? wrapper : '';
}
