import { noteDrafts, rememberNoteDrafts } from '../arrival/memory.ts';
import { Tabletop } from '../session/tabletop.svelte.ts';

export interface Draft {
  title: string;
  text: string;
}

/** Unsaved notes stay in this browser, so that neither a reload nor a stray Escape loses a word. */
function draftsAt({ session }: Tabletop): Record<string, Draft> {
  try {
    return { ...(JSON.parse(noteDrafts(session.pass.table)) as Record<string, Draft>) };
  } catch {
    return {};
  }
}

export const keptDraft = (top: Tabletop, id: string): Draft | undefined => draftsAt(top)[id];

export function keepDraft(top: Tabletop, id: string, draft: Draft | undefined): void {
  rememberNoteDrafts(top.session.pass.table, JSON.stringify({ ...draftsAt(top), [id]: draft }));
}

/** A new note that is still waiting to be saved. */
export const unsavedId = (top: Tabletop): string | undefined =>
  Object.keys(draftsAt(top)).find((id) => !top.handouts[id]);
