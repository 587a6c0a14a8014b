import type { Request } from 'express';
import { reject } from '../http/problems.ts';
import { isDeletedTrack } from '../music/track-files.ts';
import { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import { addressOf } from './origin.ts';

/** Refuses an upload that the table has no room for. Players can fill only half, so that the GM is never crowded out. */
export async function mustHaveRoom(
  { store, guards }: Running,
  table: LiveTable,
  bytes: number,
  byGm = true,
): Promise<void> {
  const most = guards.limits.uploadBytes / (byGm ? 1 : 2);
  const fits = async (): Promise<boolean> => (await store.fileBytes(table.id)) + bytes <= most;
  if (await fits()) return;
  // Pictures stay, since the replay shows them. A deleted track is never heard again.
  for (const name of await store.fileNames(table.id)) {
    if (isDeletedTrack(table.state.room, name)) await store.deleteFile(table.id, name);
  }
  if (await fits()) return;
  guards.tripped('uploadBytes');
  reject(
    413,
    `This table has no room for that: ${byGm ? 'its' : 'players’'} uploads stop at ${Math.round(most / 2 ** 20)} MB. The GM can delete tracks to make some.`,
  );
}

export async function mustHaveRoomForTable(
  { store, guards }: Running,
  request: Request,
  isHost: boolean,
): Promise<void> {
  if (!isHost && (await guards.spend('newTables', addressOf(request))) > 1) {
    reject(429, 'Too many tables have been made from your address. Try again in an hour.');
  }
  if ((await store.tableIds()).length < guards.limits.tables) return;
  guards.tripped('tables');
  reject(
    409,
    `This server holds ${guards.limits.tables.toLocaleString('en')} tables, which is its limit. Delete one first.`,
  );
}
