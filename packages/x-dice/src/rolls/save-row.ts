import type { CreatureId, Modifier, Portrait, RollRow } from '@dodeca/protocol';
import { ABILITY_NAMES, type Ability } from '../creatures/abilities.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { modifierOf } from '../creatures/traits.ts';
import { modifiersOn } from '../effects/modifiers.ts';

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

export function saveModifiers(sheet: Sheet, ability: Ability): Modifier[] {
  const seasoning =
    sheet.kind === 'hero'
      ? { name: 'Half level', amount: Math.floor(Math.max(...Object.values(sheet.levels)) / 2) }
      : { name: 'Half HD', amount: Math.floor(sheet.hd / 2) };
  const own = { name: ABILITY_NAMES[ability], amount: modifierOf(sheet, ability) };
  return [seasoning, own, ...modifiersOn(sheet, 'save')].filter(({ amount }) => amount !== 0);
}
