import type { DungeonCommand, SheetView, WorldView } from '@dodeca/crazy-dungeon/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { senderOf } from '../adventuring/adventure.ts';

// The protocol cannot know a rule set's views. These are read only at a Crazy Dungeon table.
export const worldOf = (top: Tabletop): WorldView => top.table.world as WorldView;
export const sheetOf = ({ sheet }: CreatureView): SheetView | null => sheet as SheetView | null;

export const sendRule = senderOf<DungeonCommand>();
