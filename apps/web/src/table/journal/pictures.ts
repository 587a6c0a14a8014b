import type { Reply, UploadOptions } from '@dodeca/client';
import { pictureAddress } from '@dodeca/protocol';
import { Session } from '../../shell/connection/session.svelte.ts';

/** Addresses in this page of the pictures that it has uploaded or fetched, by their ids. */
const known = new Map<string, string>();

export async function pictureUrl(session: Session, id: string): Promise<string | null> {
  const blob = known.has(id) ? null : await session.fetch(`handout-pictures/${id}`);
  if (blob) known.set(id, URL.createObjectURL(blob));
  return known.get(id) ?? null;
}

/** The GM's pages can show a picture that was imported with them by the name of its file. */
export async function attachmentUrl(
  session: Session,
  name: string,
  folder: string,
): Promise<string | null> {
  const { api, pass } = session;
  const reply = await api.journal<{ id: string }>(pass, 'attachment', { name, folder });
  return reply.ok ? pictureUrl(session, reply.body.id) : null;
}

/** Gives its Markdown. The server lets nobody fetch it until a saved handout shows it. */
export async function uploadPicture(
  session: Session,
  file: File,
  options: UploadOptions,
): Promise<Reply<string>> {
  const reply = await session.api.uploadHandoutPicture(session.pass, file, options);
  if (!reply.ok) return reply;
  known.set(reply.body.id, URL.createObjectURL(file));
  // Not the file's name, which may give away more than the picture does.
  return { ok: true, body: `![Picture](${pictureAddress(reply.body.id)})` };
}
