import { Tabletop } from '../session/tabletop.svelte.ts';

export interface Draft {
  title: string;
  text: string;
}

/** What could not be saved when its editor closed, by the table and the handout. */
const drafts = new Map<string, Map<string, Draft>>();

export function draftsAt({ session }: Tabletop): Map<string, Draft> {
  const own = drafts.get(session.pass.table) ?? new Map<string, Draft>();
  drafts.set(session.pass.table, own);
  return own;
}

/** A new note that is still waiting to be saved. */
export const unsavedId = (top: Tabletop): string | undefined =>
  [...draftsAt(top).keys()].find((id) => !top.handouts[id]);
