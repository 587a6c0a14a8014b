import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Bookmark } from '../story/bookmark.svelte.ts';
import type { Panels, Paper } from './panels.svelte.ts';

/** The papers that are open, each with its title. One whose subject has gone is left out. */
export function papersOf(
  { table }: Tabletop,
  { reading, kept }: Panels,
  bookmark: Bookmark,
): { paper: Paper; title: string }[] {
  const notes = table.scene?.notes ?? {};
  const titles = [
    ['story', bookmark.open && notes[bookmark.passage ?? ''] && 'The story'],
    ['sheet', table.creatures[reading ?? '']?.name],
    ['note', kept?.title],
  ] as const;
  return titles.flatMap(([paper, title]) => (title ? { paper, title } : []));
}
