import type { Answer, CreatureView } from '@dodeca/protocol';
import type { Component } from 'svelte';
import CrazyDungeonSheet from '../crazy-dungeon/Sheet.svelte';

interface SheetProps {
  creature: CreatureView;
  editable: boolean;
  send: (command: unknown) => Promise<Answer>;
}

/** Each rule set's sheet, by the rule set's id. */
export const SHEETS: Record<string, Component<SheetProps>> = {
  'crazy-dungeon': CrazyDungeonSheet,
};
