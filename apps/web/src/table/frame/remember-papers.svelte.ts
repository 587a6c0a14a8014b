import type { Session } from '../../shell/connection/session.svelte.ts';
import { readJson, write } from '../../ui/storage.ts';
import type { Panels } from './panels.svelte.ts';

/** Opens the sheet and the note that this seat last had beside the map, and keeps track of them. */
export function rememberPapers(panels: Panels, session: Session): void {
  if (session.pass.as) return;
  const entry = `papers:${session.draftOwner}`;
  const { reading, kept } = Object(readJson(entry)) as Record<string, unknown>;
  if (typeof reading === 'string') panels.reading ??= reading;
  if (typeof kept === 'string') panels.kept ??= kept;
  $effect(() => write(entry, JSON.stringify({ reading: panels.reading, kept: panels.kept })));
}
