import type { CreatureView } from '@dodeca/protocol';
import type { SheetView, WorldView, XDiceCommand } from '@dodeca/x-dice/public';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { senderOf } from '../adventuring/adventure.ts';
import { atOnceFor } from '../adventuring/gear/steps.ts';

// The protocol cannot know a rule set's views. These are read only at an X-Dice table.
export const worldOf = (top: Tabletop): WorldView => top.table.world as WorldView;
export const sheetOf = ({ sheet }: CreatureView): SheetView | null => sheet as SheetView | null;

export const sendRule = senderOf<XDiceCommand>();

export const atOnce = atOnceFor<XDiceCommand>();
