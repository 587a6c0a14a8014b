import type { SheetView, WorldView, XDiceCommand } from '@dodeca/x-dice/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../session/tabletop.svelte.ts';

// The protocol cannot know a rule set's views. These are read only at an X-Dice table.
export const worldOf = (top: Tabletop): WorldView => top.table.world as WorldView;
export const sheetOf = ({ sheet }: CreatureView): SheetView | null => sheet as SheetView | null;

/** Says whether it was accepted. A refusal is shown to the user. */
export const sendRule = async (top: Tabletop, command: XDiceCommand): Promise<boolean> =>
  (await top.send({ type: 'rules', command })).ok;
