import { notices } from '../../ui/notices.svelte.ts';
import { api } from '../connection/api.ts';
import { hostKey, oweRecovery } from '../joining/memory.ts';
import { sitDown } from '../joining/sit-down.ts';
import { Uploads } from '../uploads/uploads.svelte.ts';

export const tableUploads = new Uploads();

export async function importTable(file: File): Promise<void> {
  const reply = await tableUploads.send(file, (options) =>
    api.importTable(hostKey(), file, options),
  );
  if (!reply) return;
  if (!reply.ok) {
    notices.show({ text: reply.reason, tone: 'warning' });
    return;
  }
  const { name, ...pass } = reply.body;
  oweRecovery(pass.table, true);
  sitDown(pass, name);
  notices.show({
    text: 'The table is imported, with new links. Players open the player link and press That’s me.',
    tone: 'plain',
  });
}
