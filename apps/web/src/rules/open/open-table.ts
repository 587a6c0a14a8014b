import type { Field, OpenCommand, OpenSheetView, World } from '@dodeca/open/public';
import { fieldsOf } from '@dodeca/open/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { senderOf } from '../adventuring/adventure.ts';

/** Null for all but the GM. */
export const worldOf = (top: Tabletop): World | null => top.table.world as World | null;

export const sheetOf = ({ sheet }: CreatureView): OpenSheetView | null =>
  sheet as OpenSheetView | null;

export function fieldsOn(top: Tabletop, { fields, layout }: OpenSheetView): Field[] {
  const known = fields ? { fields } : worldOf(top)?.layouts[layout];
  return known ? fieldsOf(known) : [];
}

export const sendOpen = senderOf<OpenCommand>();

/** The table has only the two blank sheets that it came with, and nobody has chosen those. */
export const needsStarter = ({ started, layouts }: World): boolean =>
  !started && Object.keys(layouts).length <= 2;
