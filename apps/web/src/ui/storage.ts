// This browser's storage, which a private window or a full disk can withhold.
import { BASE_PATH } from './base.ts';

/** Servers under different paths of one host share its storage. */
const PREFIX = `dodeca${BASE_PATH}:`;

/** What storage would not take. It lasts until the page is closed. */
const unsaved = new Map<string, string>();

function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const read = (entry: string): string | null =>
  unsaved.get(entry) ?? withStorage((storage) => storage.getItem(PREFIX + entry));

/** Null for an entry that is missing or damaged. */
export function readJson(entry: string): unknown {
  try {
    return JSON.parse(read(entry) ?? 'null');
  } catch {
    return null;
  }
}

export function write(entry: string, value: string): void {
  unsaved.set(entry, value);
  withStorage((storage) => {
    storage.setItem(PREFIX + entry, value);
    unsaved.delete(entry);
  });
}

export function remove(entry: string): void {
  unsaved.delete(entry);
  withStorage((storage) => storage.removeItem(PREFIX + entry));
}

export const outlastsReload = (entry: string): boolean => !unsaved.has(entry);

export function entriesUnder(start: string): string[] {
  const stored = (withStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((entry) => entry.startsWith(start));
}
