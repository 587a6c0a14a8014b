// Many files are stored a slice at a time: a transaction for each would take minutes, and one for all
// would hold up every table.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store, StoredFile } from '@dodeca/store';

const SLICE = { bytes: 128 * 1024, files: 50 };

export const fillsSlice = (sizes: number[]): boolean =>
  sizes.length >= SLICE.files || sizes.reduce((sum, size) => sum + size, 0) >= SLICE.bytes;

/** After each write it leaves the database to play for as long as that took. */
export async function saveSlice(store: Store, table: string, files: StoredFile[]): Promise<void> {
  for (const write of [() => store.saveFiles(table, files), () => store.writeBack()]) {
    const began = performance.now();
    await write();
    await sleep(performance.now() - began);
  }
}

/** Each is read only when its turn comes. `report` is told how many are stored. */
export async function saveInSlices(
  store: Store,
  table: string,
  files: { name: string; read(): Uint8Array | Promise<Uint8Array> }[],
  report?: (saved: number) => void,
): Promise<void> {
  let slice: StoredFile[] = [];
  for (const [index, file] of files.entries()) {
    slice.push({ name: file.name, bytes: await file.read() });
    if (file !== files.at(-1) && !fillsSlice(slice.map(({ bytes }) => bytes.length))) continue;
    await saveSlice(store, table, slice);
    report?.(index + 1);
    slice = [];
  }
}
