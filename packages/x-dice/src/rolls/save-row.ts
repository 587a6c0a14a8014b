import type { CreatureId, Modifier, Portrait, RollRow } from '@dodeca/protocol';
import { type Ability, ABILITY_NAMES } from '../creatures/abilities.ts';

export const SAVE_TARGET = 15;

export interface Save {
  creature: CreatureId;
  ability: Ability;
  face: number;
  modifiers: Modifier[];
  total: number;
  made: boolean;
}

export const saveRow = (save: Save, who: Portrait): RollRow => ({
  who,
  basis: `${ABILITY_NAMES[save.ability]} save, needs ${SAVE_TARGET}`,
  dice: [{ sides: 20, face: save.face, kept: true }],
  modifiers: save.modifiers,
  total: save.total,
  won: save.made,
  word: save.made ? 'Saves' : 'Fails',
});
