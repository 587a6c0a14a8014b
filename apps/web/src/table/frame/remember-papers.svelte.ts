import type { Session } from '../../shell/connection/session.svelte.ts';
import { readJson, write } from '../../ui/storage.ts';
import type { Panels } from './panels.svelte.ts';
import { wide } from './screen.ts';

/** Opens the sheet and the note that this seat last had beside the map, and keeps track of them. */
export function rememberPapers(panels: Panels, session: Session): void {
  if (session.pass.as) return;
  const entry = `papers:${session.draftOwner}`;
  const { reading, kept, front } = Object(readJson(entry)) as Record<string, unknown>;
  // On a phone a sheet would lie on everything else.
  if (typeof reading === 'string' && wide.current) panels.reading = reading;
  const { id, title } = Object(kept) as Record<string, unknown>;
  if (typeof id === 'string') panels.kept = { id, title: String(title) };
  if (front === 'note') panels.pile = ['note', 'story', 'sheet'];
  $effect(() => {
    const { reading, kept, pile } = panels;
    write(entry, JSON.stringify({ reading, kept, front: pile[0] }));
  });
}
