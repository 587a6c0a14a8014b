import { stamp } from '@dodeca/client';
import { type Answer, type CommandOf, LIMITS } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';

/** Sends a page. One of the GM's that is too large for the socket goes as an upload. */
export async function sendPage(
  { session, gm }: Tabletop,
  command: CommandOf<'write-handout'>,
): Promise<Answer> {
  const isLarge = new Blob([JSON.stringify(command)]).size > LIMITS.messageBytes / 2;
  if (!gm || !isLarge) return session.post(command);
  const reply = await session.api.command(session.pass, { id: stamp().id, command });
  return reply.ok ? { ok: true } : { ok: false, code: 'unavailable', reason: reply.reason };
}
